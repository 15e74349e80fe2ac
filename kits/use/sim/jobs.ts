import type { Entity } from '#engine/expr/value'
import type { InputFrame } from '#engine/sim/input-frame'
import type { KitContext, Verdict } from '#engine/sim/kit-sim'
import type { Bodies } from '../../move/sim/bodies'
import type kit from '../kit'

type Context = KitContext<typeof kit>

/** Judges a job about a subject. It is asked again at the end, and only then is anything done. */
export type Judge = (doer: Entity, subject: string) => Verdict

export interface Job {
  readonly kind: string
  readonly subject: string
  readonly label: string
  readonly ticks: number
}

/** One who starts a job on the move is held this long, so that the key still down does not end it. */
const GRACE_SEC = 1

/** Work that takes time. Walking off, or being knocked about, ends it with nothing lost. */
export class Jobs {
  private readonly judges = new Map<string, Judge>()
  private readonly use: Context['components']['use']

  constructor(
    private readonly context: Context,
    private readonly bodies: Bodies,
  ) {
    this.use = context.components.use
  }

  define(kind: string, judge: Judge): void {
    this.judges.set(kind, judge)
  }

  isBusy(doer: Entity): boolean {
    return this.use.has(doer) && this.use.state.job.get(doer) !== ''
  }

  shareDone(doer: Entity): number {
    if (!this.isBusy(doer)) return 0
    const { beganAt, endsAt } = this.use.state
    const ticks = endsAt.get(doer) - beganAt.get(doer)
    return (this.context.sim.tick - beganAt.get(doer)) / Math.max(1, ticks)
  }

  /** Whether a job may begin now. If so, committing begins it in place of any other. */
  propose(doer: Entity, { kind, subject, label, ticks }: Job): Verdict {
    if (!this.use.has(doer)) return { reason: 'You have no way to do that.' }
    const verdict = this.judge(doer, kind, subject)
    if ('reason' in verdict) return verdict
    return {
      commit: () => {
        const { state } = this.use
        const { sim, emit } = this.context
        this.breakOff(doer)
        state.job.set(doer, kind)
        state.subject.set(doer, subject)
        state.label.set(doer, label)
        state.beganAt.set(doer, sim.tick)
        state.endsAt.set(doer, sim.tick + ticks)
        this.bodies.stop(doer)
        emit['use.began']({ self: doer, job: kind })
      },
    }
  }

  carryOn(doer: Entity, { move: [east, south], clicked }: InputFrame): void {
    const { state } = this.use
    const { sim } = this.context
    const elapsed = sim.tick - state.beganAt.get(doer)
    const isSteering = east !== 0 || south !== 0
    const meansIt = state.settled.get(doer) || elapsed >= sim.game.ticks(GRACE_SEC)
    if ((isSteering && meansIt) || (clicked && elapsed > 0) || this.bodies.isHeld(doer)) {
      return this.breakOff(doer)
    }
    this.bodies.stop(doer)
    if (!isSteering) state.settled.set(doer, true)
    if (sim.tick < state.endsAt.get(doer)) return

    const kind = state.job.get(doer)
    const verdict = this.judge(doer, kind, state.subject.get(doer))
    this.clear(doer)
    if ('reason' in verdict) sim.refuse('use', verdict.reason)
    else verdict.commit()
  }

  private judge(doer: Entity, kind: string, subject: string): Verdict {
    return this.judges.get(kind)?.(doer, subject) ?? { reason: 'That cannot be done any more.' }
  }

  private breakOff(doer: Entity): void {
    if (!this.isBusy(doer)) return
    this.context.emit['use.broke_off']({ self: doer, job: this.use.state.job.get(doer) })
    this.clear(doer)
  }

  private clear(doer: Entity): void {
    const { job, subject, label, beganAt, endsAt, settled } = this.use.state
    for (const text of [job, subject, label]) text.set(doer, '')
    for (const tick of [beganAt, endsAt]) tick.set(doer, 0)
    settled.set(doer, false)
  }
}
