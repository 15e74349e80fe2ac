import { Failure } from '../base/failure'
import { own } from '../base/json'
import { sortedBy } from '../base/order'
import type { Entity } from '../expr/value'
import { field } from '../kit/field'
import type { Sim } from './sim'

/** Why an entity cannot take on so many more of an item, or undefined if it can. */
export type Capacity = (entity: Entity, item: string, count: number) => string | undefined

/** What each entity holds. There is no end to it unless a kit sets a capacity. */
export class Holdings {
  private readonly held
  private readonly capacities: Capacity[] = []

  constructor(private readonly sim: Sim) {
    const counts = field.map(
      field.ref('Item', 'An item.'),
      field.integer('How many.'),
      'Its items.',
    )
    this.held = sim.store.column('holds', counts)
  }

  count(entity: Entity, item: string): number {
    return own(this.held.get(entity), item) ?? 0
  }

  /** In order of item id. */
  of(entity: Entity): [item: string, count: number][] {
    return sortedBy(Object.entries(this.held.get(entity)), ([item]) => item)
  }

  limit(capacity: Capacity): void {
    this.capacities.push(capacity)
  }

  refusal(entity: Entity, item: string, count: number): string | undefined {
    for (const capacity of this.capacities) {
      const reason = capacity(entity, item, count)
      if (reason !== undefined) return reason
    }
    return undefined
  }

  /** Fails whole if they do not fit. */
  give(entity: Entity, item: string, count: number): void {
    const reason = count > 0 ? this.refusal(entity, item, count) : undefined
    if (reason !== undefined) throw new Failure('action.no_room', reason)
    this.set(entity, item, this.count(entity, item) + count)
  }

  /** Fails whole if there are too few. */
  take(entity: Entity, item: string, count: number): void {
    const has = this.count(entity, item)
    if (has >= count) return this.set(entity, item, has - count)
    const id = this.sim.entities.id.get(entity)
    throw new Failure(
      'action.too_few',
      `${id} holds ${has} of ${item}, which is too few to take ${count}.`,
      `Test for it first, as with holds(self, '${item}').`,
    )
  }

  /** Takes no heed of capacity. */
  set(entity: Entity, item: string, count: number): void {
    const { [item]: from = 0, ...rest } = this.held.get(entity)
    const to = Math.min(count, Number.MAX_SAFE_INTEGER)
    this.sim.witness?.wrote({ entity, name: item, from, to })
    this.held.set(entity, to > 0 ? { ...rest, [item]: to } : rest)
  }
}
