import { mapValues } from '../base/records'
import type { KitDeclaration } from '../kit/define-kit'
import type { Fields } from '../kit/field-shape'
import { Component } from './component'
import type { EventFields } from './events'
import type { KitSim, Provided } from './kit-sim'
import type { Sim } from './sim'

/** Declares each kit's state, runs its set-up, and gives what each offers to others, by kit id. */
export function setUpKits(sim: Sim): ReadonlyMap<string, unknown> {
  const apis = new Map<string, unknown>()
  for (const kit of sim.game.vocabulary.kits) {
    const context = {
      ...declaredBy(kit, sim),
      sim,
      use({ kit: { id } }: KitSim) {
        if (apis.has(id)) return apis.get(id)
        throw new Error(`${kit.id} uses ${id}, so it must list it in "requires".`)
      },
      provide: (handlers: Provided<unknown>['handlers'], api?: unknown) => ({ handlers, api }),
    }
    // The context is built from the very declaration that typed the set-up.
    const provided = sim.game.sims.find((known) => known.kit.id === kit.id)?.setUp(context as never)
    if (provided) sim.handlers.add(kit.id, provided.handlers)
    apis.set(kit.id, provided?.api)
  }
  return apis
}

function declaredBy(kit: KitDeclaration, sim: Sim) {
  const { store, events } = sim
  const columns = (owner: string, fields: Fields = {}, component?: string) =>
    mapValues(fields, (field, name) => store.column(`${owner}.${name}`, field, component))
  return {
    state: mapValues(kit.state ?? {}, (field, name) => store.cell(`${kit.id}.${name}`, field)),
    entityState: columns(kit.id, kit.entityState),
    tables: mapValues(kit.tables ?? {}, ({ key, row }, name) =>
      store.table(`${kit.id}.${name}`, key, row),
    ),
    components: mapValues(
      kit.components ?? {},
      ({ state }, id) => new Component(sim, id, columns(id, state, id)),
    ),
    emit: mapValues(kit.events ?? {}, (_, id) => (fields: EventFields) => events.emit(id, fields)),
  }
}
