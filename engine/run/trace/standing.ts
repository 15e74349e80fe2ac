import { entryOf } from '../../base/records'
import type { Entity } from '../../expr/value'
import type { FieldShape } from '../../kit/field-shape'
import type { Sim } from '../../sim/sim'
import { SpanLane } from './lanes'
import type { Texts } from './numbers'

// What is in force at each step. It is found by the meaning of declared state, so no kit is named.

const refersTo = (field: FieldShape, space: string) => field.type === 'ref' && field.space === space

/** The state that each entity's machine is in, by the entity's id. */
export class StateSpans {
  readonly lanes = new Map<string, SpanLane>()
  private sim: Sim | undefined
  private columns: { component: string; get(entity: Entity): unknown }[] = []
  /** By slot, so that a step in which nothing changes costs a comparison for each machine. */
  private seen: ({ id: string; state: string } | undefined)[] = []
  private readonly living = new Set<string>()

  constructor(private readonly texts: Texts) {}

  read(sim: Sim, step: number): void {
    const isAnother = sim !== this.sim
    if (isAnother) this.follow(sim)
    const { entities } = sim
    let count = 0
    for (const column of this.columns) {
      entities.withComponent(column.component).each((entity) => {
        const id = entities.id.get(entity)
        const state = String(column.get(entity))
        const seen = this.seen[entity]
        count++
        if (seen?.id === id && seen.state === state) return
        this.seen[entity] = { id, state }
        this.living.add(id)
        entryOf(this.lanes, id, () => new SpanLane(this.texts)).set(step, state)
      })
    }
    if (count < this.living.size) this.endTheGone(sim, step)
  }

  private follow(sim: Sim): void {
    this.sim = sim
    this.seen = []
    this.columns = [...sim.store.columns.values()].flatMap(({ field, component, plain }) =>
      component && refersTo(field, '.state')
        ? [{ component, get: (e: Entity) => plain.get(e) }]
        : [],
    )
  }

  private endTheGone({ entities }: Sim, step: number): void {
    for (const id of this.living) {
      if (entities.isAlive(entities.find(id))) continue
      this.lanes.get(id)?.set(step, '')
      this.living.delete(id)
    }
    this.seen = this.seen.map((seen) => (seen && this.living.has(seen.id) ? seen : undefined))
  }
}

/** When each sequence was running, by its name. */
export class SequenceSpans {
  readonly lanes = new Map<string, SpanLane>()
  private sim: Sim | undefined
  private tables: { table: { revision: number; rows: Rows }; field: string; seen: number }[] = []

  constructor(private readonly texts: Texts) {}

  read(sim: Sim, step: number): void {
    if (sim !== this.sim) this.follow(sim)
    if (this.tables.every(({ table, seen }) => table.revision === seen)) return
    const running = new Map<string, number>()
    for (const each of this.tables) {
      each.seen = each.table.revision
      for (const row of each.table.rows.values()) {
        const name = String(row[each.field])
        running.set(name, (running.get(name) ?? 0) + 1)
        entryOf(this.lanes, name, () => new SpanLane(this.texts))
      }
    }
    for (const [name, lane] of this.lanes) {
      const runs = running.get(name) ?? 0
      lane.set(step, runs > 1 ? `${name} ×${runs}` : runs === 1 ? name : '')
    }
  }

  private follow(sim: Sim): void {
    this.sim = sim
    this.tables = [...sim.store.tables.values()].flatMap(({ row, table }) => {
      const fields = Object.entries(row.type === 'object' ? row.fields : {})
      const [field] = fields.find(([, shape]) => refersTo(shape, 'sequence')) ?? []
      return field === undefined ? [] : [{ table, field, seen: -1 }]
    })
  }
}

type Rows = ReadonlyMap<unknown, Readonly<Record<string, unknown>>>
