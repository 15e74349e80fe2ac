import type { Problem } from '../../base/diagnostic'
import { entryOf } from '../../base/records'
import { NOBODY } from '../../expr/value'
import type { InputFrame } from '../../sim/input-frame'
import type { Sim } from '../../sim/sim'
import { firstAbove } from '../bisect'
import { LOOKED_AT } from '../readings'
import { isChange, type Change, type Mark, type RunObserver } from '../run'
import { EventStore, type TracedEvent } from './event-store'
import { PointLane, SpanLane } from './lanes'
import { Texts } from './numbers'
import { SequenceSpans, StateSpans } from './standing'

export type { TracedEvent }

/** A PointLane whose items are kept beside it. */
export class ListLane<Item> extends PointLane {
  readonly list: Item[] = []

  push(step: number, item: Item): void {
    this.add(step, this.list.push(item) - 1)
  }
}

/**
 * What happened in a run and when, for a timeline to draw. It grows as it observes a Recorder or a
 * Playback, and answers by bisection, so its size does not slow a query.
 */
export class TraceIndex implements RunObserver {
  /** The last step that it has seen. */
  steps = 0
  /** The items of these three are numbers for `eventAt`. `game.tick` is left out. */
  readonly events = new PointLane()
  readonly byKind = new Map<string, PointLane>()
  /** An event is in the lane of each entity that it names. */
  readonly byEntity = new Map<string, PointLane>()
  readonly changes = new ListLane<Mark & Change>()
  readonly shots = new ListLane<string>()
  readonly warnings = new ListLane<Problem>()
  /** Each command of a tour as it began. `lines` has the same as spans. */
  readonly commands = new ListLane<{ readonly line: number; readonly text: string }>()
  /** By input action, with `move` for steering, `click` and `command`. */
  readonly inputs = new Map<string, SpanLane>()

  private readonly texts = new Texts()
  readonly lines = new SpanLane(this.texts)
  readonly screens = new SpanLane(this.texts)
  private readonly stateSpans = new StateSpans(this.texts)
  private readonly sequenceSpans = new SequenceSpans(this.texts)
  private readonly store = new EventStore()
  /** From each of these steps on, the tick goes up with the step, as far as `until`. */
  private readonly clocks: { step: number; tick: number; until: number }[] = []
  private readonly warned = new Set([LOOKED_AT])
  private read: { sim?: Sim; warnings: number; frame?: InputFrame } = { warnings: 0 }

  /** By entity id. */
  get states(): ReadonlyMap<string, SpanLane> {
    return this.stateSpans.lanes
  }

  /** By sequence name. */
  get sequences(): ReadonlyMap<string, SpanLane> {
    return this.sequenceSpans.lanes
  }

  get bytes(): number {
    const maps = [this.byKind, this.byEntity, this.inputs, this.states, this.sequences]
    const parts = [this.store, this.events, this.lines, ...maps.flatMap((map) => [...map.values()])]
    return parts.reduce((sum, { bytes }) => sum + bytes, 0)
  }

  eventAt(index: number): TracedEvent {
    return this.store.at(index)
  }

  /**
   * The events that have every word of a query in their id or their texts, in any case. `from` and
   * `found` carry an earlier search on, as a live run grows.
   */
  search(query: string, from = 0, found = new PointLane()): PointLane {
    const tests = (query.toLowerCase().match(/\S+/g) ?? []).map((word) =>
      this.store.mentioning(word),
    )
    for (let index = from; index < this.events.count; index++) {
      if (tests.every((test) => test(index))) found.add(this.events.stepAt(index), index)
    }
    return found
  }

  /** Which of its step's events this is, counting from 0. */
  placeInStep(index: number): number {
    return index - this.store.firstOf(this.events.stepAt(index))
  }

  tickAt(step: number): number {
    const { clocks } = this
    const clock = clocks[firstAbove(clocks.length, (i) => clocks[i]?.step, step) - 1]
    return clock ? Math.min(clock.until, clock.tick + step - clock.step) : 0
  }

  /** A tick comes more than once in a run with a load. This is the step nearest to `near`. */
  stepOfTick(tick: number, near = this.steps): number | undefined {
    const steps = this.clocks
      .map((clock) => clock.step + tick - clock.tick)
      .filter((step) => step >= 0 && step <= this.steps && this.tickAt(step) === tick)
    return steps.sort((a, b) => Math.abs(a - near) - Math.abs(b - near))[0]
  }

  /** The steps at which a line of the tour began. */
  stepsOfLine(line: number): number[] {
    const { commands } = this
    return commands.list.flatMap((command, i) => (command.line === line ? commands.stepAt(i) : []))
  }

  lineAt(step: number): number | undefined {
    return this.commands.list[Math.max(0, this.commands.countUpTo(step - 1) - 1)]?.line
  }

  stepped(sim: Sim, step: number, frame: InputFrame): void {
    this.steps = step
    const clock = this.clocks.at(-1)
    if (clock) clock.until = sim.tick
    else this.clocks.push({ step, tick: sim.tick, until: sim.tick })
    if (frame !== this.read.frame) this.readInput(step, frame)
    this.readState(sim, step)
  }

  marked(sim: Sim, mark: Mark): void {
    const { step } = mark
    if (isChange(mark)) {
      this.changes.push(step, mark)
      if (mark.type !== 'stage') this.clocks.push({ step, tick: sim.tick, until: sim.tick })
      this.readState(sim, step)
    } else if (mark.type === 'shot') this.shots.push(step, mark.name)
    else if (mark.type === 'screen') this.screens.set(step, mark.screen ?? '')
    else {
      this.commands.push(step, mark)
      this.lines.begin(step, mark.text)
    }
  }

  private readInput(step: number, frame: InputFrame): void {
    const { move, down, pressed, clicked, target, commands = [] } = frame
    const labels = new Map([...down, ...pressed].map((action) => [action, action]))
    if (move[0] !== 0 || move[1] !== 0) labels.set('move', 'move')
    if (clicked) labels.set('click', target ?? 'click')
    if (commands.length > 0) labels.set('command', commands.map(({ command }) => command).join(' '))
    for (const name of labels.keys()) entryOf(this.inputs, name, () => new SpanLane(this.texts))
    for (const [name, lane] of this.inputs) lane.set(step, labels.get(name) ?? '')
    this.read.frame = frame
  }

  private readState(sim: Sim, step: number): void {
    this.readEvents(sim, step)
    this.stateSpans.read(sim, step)
    this.sequenceSpans.read(sim, step)
    if (sim !== this.read.sim) this.read = { ...this.read, sim, warnings: 0 }
    while (this.read.warnings < sim.problems.length) {
      const warning = sim.problems[this.read.warnings++]
      if (!warning || this.warned.has(warning.site)) continue
      this.warned.add(warning.site)
      this.warnings.push(step, warning)
    }
  }

  private readEvents(sim: Sim, step: number): void {
    for (const event of sim.events.emitted) {
      if (event.id === 'game.tick') continue
      const index = this.store.add(sim, step, event)
      this.events.add(step, index)
      entryOf(this.byKind, event.id, newLane).add(step, index)
      const types = sim.events.typesOf(event.id)
      for (const name in types) {
        const entity = event.fields[name]
        if (types[name] !== 'entity' || typeof entity !== 'number' || entity === NOBODY) continue
        const lane = entryOf(this.byEntity, sim.entities.id.get(entity), newLane)
        if (lane.count === 0 || lane.itemAt(lane.count - 1) !== index) lane.add(step, index)
      }
    }
  }
}

const newLane = () => new PointLane()
