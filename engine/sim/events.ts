import { mapValues, entryOf } from '../base/records'
import { NOBODY, type Value, type ValueType } from '../expr/value'
import type { Happening } from '../surface/surface'
import type { Sim } from './sim'

export type EventFields = Readonly<Record<string, Value>>

export interface GameEvent {
  readonly id: string
  readonly fields: EventFields
  /** Its place in the chain of causes within its tick. */
  readonly depth: number
}

type Listener = (event: GameEvent) => void

/** The events of one tick, which are answered first in, first out. */
export class Events {
  private queue: GameEvent[] = []
  private answered = 0
  private readonly underWay: GameEvent[] = []
  private readonly handlers = new Map<string, Listener[]>()
  private readonly taps = new Map<string, Listener[]>()
  private readonly types = new Map<string, Readonly<Record<string, ValueType>>>()

  constructor(private readonly sim: Sim) {}

  /** Those of the latest step, staging or boot. */
  get emitted(): readonly GameEvent[] {
    return this.queue
  }

  /** Those that are being answered, each inside the answer to the one before. */
  get answering(): readonly GameEvent[] {
    return this.underWay
  }

  /** Answers an event in its turn, after the systems have run. Rules come before other kits. */
  on(id: string, handler: Listener): void {
    entryOf(this.handlers, id, () => []).push(handler)
  }

  /** Hears of an event as it is emitted. */
  tap(id: string, listener: Listener): void {
    entryOf(this.taps, id, () => []).push(listener)
  }

  emit(id: string, fields: EventFields): void {
    const event = { id, fields, depth: this.sim.budget.start() }
    this.queue.push(event)
    this.sim.witness?.emitted(event)
    const taps = this.taps.get(id)
    if (taps) for (const tap of taps) tap(event)
  }

  /**
   * Answers every event that is waiting, and those that the answers emit. An action that is about
   * to take away what they concern may call it, and so from inside an answer.
   */
  drain(): void {
    const { budget, witness } = this.sim
    const { depth } = budget
    for (let event = this.queue[this.answered]; event; event = this.queue[this.answered]) {
      this.answered++
      const handlers = this.handlers.get(event.id)
      if (!handlers) continue
      budget.depth = event.depth
      this.underWay.push(event)
      witness?.enter({ kind: 'event', event })
      for (const handle of handlers) handle(event)
      witness?.leave()
      this.underWay.pop()
    }
    budget.depth = depth
  }

  reset(answered: readonly GameEvent[] = []): void {
    this.queue = answered.slice()
    this.answered = answered.length
    if (this.underWay.length > 0) this.underWay.length = 0
  }

  typesOf(id: string): Readonly<Record<string, ValueType>> {
    return entryOf(this.types, id, () => this.sim.game.names.eventFields(id) ?? {})
  }

  /** An event as plain data. It must be of the latest tick, while its entities can be read. */
  happening({ id, fields }: GameEvent): Happening {
    const types = this.typesOf(id)
    const plain = (value: Value, name: string) => {
      if (types[name] !== 'entity' || typeof value !== 'number') return value
      return value === NOBODY ? null : this.sim.entities.id.get(value)
    }
    return { id, fields: mapValues(fields, plain) }
  }
}
