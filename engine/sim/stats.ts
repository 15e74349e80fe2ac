import { required } from '../base/invariant'
import type { Entity } from '../expr/value'
import { archetype, stats } from '../kit/documents/entities'
import { field } from '../kit/field'
import { known } from './known'
import type { Sim } from './sim'
import type { NumberColumn } from './state/columns'

type Declared = { id: string; min: number | undefined; max: number | undefined; default: number }

/** A number that every entity has, kept within its range. */
export class Stat {
  readonly id: string
  readonly min: number
  readonly column: NumberColumn
  private readonly max: number
  /** Only a stat that some archetype caps pays for this column. */
  private readonly ceilings: NumberColumn | undefined

  constructor(
    private readonly sim: Sim,
    { id, min = -Number.MAX_VALUE, max = Number.MAX_VALUE, default: start }: Declared,
    isCapped: boolean,
  ) {
    const column = (name: string, initial: number) =>
      sim.store.numberColumn(`${name}.${id}`, field.number(id, { default: initial }))
    this.id = id
    this.min = min
    this.max = max
    this.column = column('stat', Math.max(min, Math.min(start, max)))
    this.ceilings = isCapped ? column('ceiling', Number.MAX_VALUE) : undefined
  }

  get(entity: Entity): number {
    return this.column.get(entity)
  }

  /** The most that it can be for this entity. */
  maxOf(entity: Entity): number {
    return this.ceilings ? Math.min(this.max, this.ceilings.get(entity)) : this.max
  }

  set(entity: Entity, value: number): void {
    const to = Math.max(this.min, Math.min(value, this.maxOf(entity))) + 0
    this.sim.witness?.wrote({ entity, name: this.id, from: this.get(entity), to })
    this.column.set(entity, to)
  }

  add(entity: Entity, amount: number): void {
    this.set(entity, this.get(entity) + amount)
  }

  cap(entity: Entity, ceiling: number): void {
    required(this.ceilings, `ceiling for ${this.id}`).set(entity, ceiling)
  }
}

export class Stats {
  readonly all: ReadonlyMap<string, Stat>

  constructor(sim: Sim) {
    const listed = sim.game.all(archetype).flatMap((document) => document.stats)
    const capped = new Set(listed.filter(({ max }) => max !== undefined).map(({ stat }) => stat))
    const declared = sim.game.all(stats).flatMap((document) => document.stats)
    this.all = new Map(declared.map((stat) => [stat.id, new Stat(sim, stat, capped.has(stat.id))]))
  }

  get(id: string): Stat {
    return known(this.all.get(id), `stat ${id}`)
  }
}
