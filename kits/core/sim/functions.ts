import { distance, vec3 } from '#engine/base/vec3'
import { NOBODY } from '#engine/expr/value'
import { archetype, item } from '#engine/kit/documents/entities'
import type { Handlers } from '#engine/sim/kit-sim'
import type { Sim } from '#engine/sim/sim'
import type { functions } from '../functions'
import { nameOf } from '../name-of'

export function coreFunctions(sim: Sim): Handlers<{ functions: typeof functions }>['functions'] {
  const { entities, holdings } = sim
  return {
    min: Math.min,
    max: Math.max,
    abs: Math.abs,
    floor: Math.floor,
    ceil: Math.ceil,
    round: Math.round,
    sqrt: Math.sqrt,
    clamp: (x, lo, hi) => Math.max(lo, Math.min(x, hi)),
    random: (random) => random.float(),
    vec: vec3,
    dist: distance,
    count: (tag) => entities.tagged(tag).count,
    entity: (id) => entities.find(id),
    exists: (id) => entities.find(id) !== NOBODY,
    has_tag: (entity, tag) => entities.hasTag(entity, tag),
    holds: (entity, item) => holdings.count(entity, item),
    name_of(id) {
      const named = sim.game.find(item, id) ?? sim.game.find(archetype, id)
      return named ? nameOf(named) : id
    },
    held: (action) => sim.frame.down.includes(action),
  }
}
