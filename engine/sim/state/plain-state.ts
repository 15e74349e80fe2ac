import type { Json, JsonObject } from '../../base/json'
import type { Sim } from '../sim'
import type { StreamStates } from './streams'

/**
 * The whole state by names, with no trace of slots. Each column has a value for each living
 * entity, in spawn order, and null where the entity lacks the column's component. It is what a
 * save holds and what the hash is over.
 */
export type PlainState = {
  readonly seed: number
  readonly cells: Readonly<Record<string, Json>>
  readonly columns: Readonly<Record<string, readonly Json[]>>
  readonly tables: Readonly<Record<string, readonly (readonly [string | number, JsonObject])[]>>
  readonly streams: StreamStates
}

export function plainState({ seed, store, entities, streams }: Sim): PlainState {
  const living = entities.all.living()
  const cells: Record<string, Json> = {}
  for (const [name, { plain }] of store.cells) cells[name] = plain.value ?? null

  const columns: Record<string, Json[]> = {}
  for (const [name, { plain, component }] of store.columns) {
    if (component && entities.withComponent(component).count === 0) continue
    columns[name] = living.map((entity) => {
      const applies = !component || entities.kindOf(entity).components.has(component)
      return applies ? (plain.get(entity) ?? null) : null
    })
  }

  const tables: Record<string, [string | number, JsonObject][]> = {}
  for (const [name, { table }] of store.tables) {
    if (table.rows.size > 0) tables[name] = [...table.rows]
  }
  return { seed, cells, columns, tables, streams: streams.states }
}
