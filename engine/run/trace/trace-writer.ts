import { hasErrors } from '../../base/diagnostic'
import { ENGINE_VERSION } from '../../base/version'
import { NOBODY } from '../../expr/value'
import type { InputFrame } from '../../sim/input-frame'
import type { Sim } from '../../sim/sim'
import { Findings } from '../findings'
import { briefFrame } from '../frames'
import type { Played } from '../result'
import { CHECKPOINT_TICKS, type Mark, type Run, type RunObserver } from '../run'

export const TRACE_VERSION = 1

/** Tells a run as JSON lines while it is played. It keeps none of them, so a trace has no limit. */
export class TraceWriter implements RunObserver {
  private readonly findings = new Findings()
  private readonly counters = { steps: 0, events: 0, warnings: 0 }
  private hasBegun = false

  constructor(
    private readonly run: Run,
    private readonly write: (line: string) => void,
  ) {}

  stepped(sim: Sim, step: number, frame: InputFrame): void {
    this.counters.steps = step
    this.events(sim, frame)
    if (sim.tick % CHECKPOINT_TICKS !== 0) return
    const taken = this.run.checkpoints.at(-1)
    this.line('hash', sim.tick, { hash: taken?.step === step ? taken.hash : sim.hash() })
  }

  marked(sim: Sim, mark: Mark): void {
    const { tick } = sim
    this.findings.marked(sim)
    switch (mark.type) {
      case 'line':
        return this.line('command', tick, { line: mark.line, text: mark.text })
      case 'shot':
        return this.line('shot', tick, { name: mark.name })
      case 'screen':
        return this.line('screen', tick, { screen: mark.screen })
      case 'stage':
        this.line('staged', tick, { action: mark.action })
        return this.events(sim)
      default:
        this.line('boot', tick, { seed: sim.seed, from: mark.type === 'boot' ? 'fresh' : 'save' })
        return this.events(sim)
    }
  }

  end({ ticks, outcome, stateHash, problems }: Played): void {
    const { counters } = this
    this.warnings(ticks)
    this.line('footer', ticks, { ok: !hasErrors(problems), outcome, stateHash, counters })
  }

  private events(sim: Sim, frame?: InputFrame): void {
    const events = sim.happenings()
    this.counters.events += events.length
    if (events.length > 0) {
      const brief = frame ? briefFrame(frame) : {}
      this.line('tick', sim.tick, { frame: brief, player: playerOf(sim), events })
    }
    if (sim.problems.length > 0) this.warnings(sim.tick)
  }

  private warnings(tick: number): void {
    for (const { code, message, site } of this.findings.problems.slice(this.counters.warnings)) {
      this.counters.warnings++
      this.line('warning', tick, { code, message, site })
    }
  }

  /** The header waits for the first line, by when the run knows its seed. */
  private line(type: string, t: number, fields: object): void {
    if (!this.hasBegun) {
      const { bundle, seed, source } = this.run
      const versions = { version: TRACE_VERSION, engine: ENGINE_VERSION }
      this.write(JSON.stringify({ type: 'header', ...versions, bundle, seed, source }))
      this.hasBegun = true
    }
    this.write(JSON.stringify({ type, t, ...fields }))
  }
}

function playerOf({ player, entities, stats }: Sim): Record<string, number> | null {
  if (player === NOBODY) return null
  const values = Array.from(stats.all, ([id, stat]) => [id, stat.get(player)])
  const facing = entities.facing.get(player)
  return { ...entities.pos(player), facing, ...Object.fromEntries(values) }
}
