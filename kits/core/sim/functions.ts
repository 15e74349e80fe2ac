import { distance, sceneOf, vec3, type Vec3 } from '#engine/base/vec3'
import { NOBODY } from '#engine/expr/value'
import { archetype, item } from '#engine/kit/documents/entities'
import type { Handlers } from '#engine/sim/kit-sim'
import type { Sim } from '#engine/sim/sim'
import type { functions } from '../functions'
import { nameOf } from '../name-of'

/** Further than any world is wide, so nothing in another scene is ever near. */
const BETWEEN_SCENES_M = 1e6

/** A point that knows no scene is taken to be in the other's. */
function areApart(a: Vec3, b: Vec3): boolean {
  const [first, second] = [sceneOf(a), sceneOf(b)]
  return first !== second && first !== undefined && second !== undefined
}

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
    dist: (a, b) => (areApart(a, b) ? BETWEEN_SCENES_M : distance(a, b)),
    count: (tag) => entities.tagged(tag).count,
    entity: (id) => entities.find(id),
    exists: (id) => entities.find(id) !== NOBODY,
    has_tag: (entity, tag) => entities.hasTag(entity, tag),
    holds: (entity, item) => holdings.count(entity, item),
    can_hold: (entity, id, count) =>
      sim.game.find(item, id) !== undefined &&
      (count < 1 || holdings.refusal(entity, id, Math.floor(count)) === undefined),
    name_of(id) {
      const named = sim.game.find(item, id) ?? sim.game.find(archetype, id)
      return named ? nameOf(named) : id
    },
    held: (action) => sim.frame.down.includes(action),
  }
}
