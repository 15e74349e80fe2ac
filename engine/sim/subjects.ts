import { distance, ORIGIN, type Vec3 } from '../base/vec3'
import { NOBODY, type Entity } from '../expr/value'
import type { Subject } from './pilot'
import type { Sim } from './sim'

/**
 * What a tour or a click names: an entity's id, an archetype's id, or a kit's `SUBJECT:NAME`. Of
 * several it is the nearest to `from`, which is the player if it is left out, or else the first
 * in any other scene.
 */
export function findSubject(sim: Sim, name: string, from?: Vec3): Subject | undefined {
  const { entities, player } = sim
  const origin = from ?? (player === NOBODY ? ORIGIN : entities.pos(player))
  const entity = entities.kinds.has(name) ? nearest(sim, name, origin) : entities.find(name)
  if (entity !== NOBODY)
    return { id: entities.id.get(entity), pos: entities.whereabouts(entity), entity }
  const colon = name.indexOf(':')
  const finder = colon > 0 ? sim.handlers.find('subjects', name.slice(0, colon)) : undefined
  return finder?.(name.slice(colon + 1), origin)
}

function nearest(sim: Sim, arch: string, from: Vec3): Entity {
  let found = NOBODY
  let elsewhere = NOBODY
  let least = Infinity
  sim.entities.ofArchetype(arch).each((entity) => {
    if (elsewhere === NOBODY) elsewhere = entity
    const apart = distance(sim.entities.pos(entity), from)
    if (apart >= least || !sim.isHere(entity)) return
    found = entity
    least = apart
  })
  return found === NOBODY ? elsewhere : found
}
