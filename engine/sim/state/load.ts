import { own, type Json, type JsonObject } from '../../base/json'
import type { Entity } from '../../expr/value'
import type { FieldShape } from '../../kit/field-shape'
import type { Sim } from '../sim'
import type { PlainState } from './plain-state'
import { salvage } from './salvage'
import type { Save } from './save'

export type Dropped = (what: string) => void

/** Fills the store by names. What is new takes its default, and what is gone is reported. */
export function loadState(sim: Sim, saved: PlainState, dropped: Dropped): void {
  const { store } = sim
  const state = withPlayerRecast(sim, saved)
  const kept = (name: string, field: FieldShape, value: Json | undefined) => {
    if (value === undefined || value === null) return undefined
    const salvaged = salvage(field, value, {
      names: sim.game.names,
      dropped: (entry) => dropped(`${entry} in ${name}`),
    })
    if (salvaged === undefined) dropped(`${JSON.stringify(value)} in ${name}`)
    return salvaged
  }

  for (const [name, { field, plain, initial }] of store.cells) {
    plain.value = kept(name, field, own(state.cells, name)) ?? initial
  }
  const rows = rowsThatRemain(sim, state, dropped)
  const living: Entity[] = rows.map((_, slot) => slot)
  for (const entity of living) store.clear(entity)
  for (const [name, { field, plain, initial }] of store.columns) {
    const values = own(state.columns, name) ?? []
    rows.forEach((row, entity) => plain.set(entity, kept(name, field, values[row]) ?? initial))
  }
  sim.entities.reindex(living.length, living)

  for (const [name, { key, row, table }] of store.tables) {
    const entries = (own(state.tables, name) ?? []).flatMap(([id, fields]) => {
      const held = kept(name, key, id) === undefined ? undefined : kept(name, row, fields)
      return held === undefined ? [] : [[id, held as JsonObject] as const]
    })
    table.adopt(new Map(entries))
  }
  sim.streams.states = state.streams

  for (const part of ['cells', 'columns', 'tables'] as const) {
    for (const name of Object.keys(state[part])) if (!store[part].has(name)) dropped(name)
  }
}

/** After a load, each kit mends what no longer fits, and bodies gain the components that are new. */
export function catchUp({ entities, handlers, spawner }: Sim, save: Save, dropped: Dropped): void {
  const saved = entities.all.living()
  for (const [kit, { loaded }] of handlers.hooks) loaded?.(own(save.stamps, kit) ?? {}, dropped)
  for (const entity of saved) if (entities.isAlive(entity)) spawner.catchUp(entity, save)
}

/** A player whose archetype is gone, as by a rename, becomes what the manifest now names. */
function withPlayerRecast({ game }: Sim, state: PlainState): PlainState {
  const { id = [], arch = [] } = state.columns
  const row = id.indexOf('player')
  const [was, now] = [arch[row], game.manifest.player?.arch]
  if (typeof was !== 'string' || now === undefined || game.names.has('Archetype', was)) return state
  return { ...state, columns: { ...state.columns, arch: arch.with(row, now) } }
}

/** The saved entities whose archetype still exists, by their positions in the save. */
function rowsThatRemain({ game }: Sim, { columns }: PlainState, dropped: Dropped): number[] {
  return (columns.arch ?? []).flatMap((arch, row) => {
    if (typeof arch === 'string' && game.names.has('Archetype', arch)) return [row]
    dropped(`the entity ${JSON.stringify(columns.id?.[row])}, whose archetype is gone`)
    return []
  })
}
