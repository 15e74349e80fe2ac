import { hypot } from '#engine/base/maths'
import { sceneOf } from '#engine/base/vec3'
import type { Entity } from '#engine/expr/value'
import type { Spot } from '../../world_tiles/nav/lines'
import { isCliff } from '../../world_tiles/nav/ways'
import { centreOf, tileAt } from '../../world_tiles/terrain'
import type { Bodies } from './bodies'

/** Ground over a cliff from the point counts as this much further from it. */
const OVER_CLIFF_M = 3

/**
 * The middle of the tile nearest a point where an entity has room, but no nearer than `clearM`.
 * `among` has 1 for each tile that will do.
 */
export function footholdNear(
  bodies: Bodies,
  entity: Entity,
  point: Spot,
  clearM: number,
  among?: Uint8Array,
): Spot {
  const { sim, world } = bodies
  const scene = sceneOf(point) ?? sim.entities.scene.get(entity)
  const { land } = world.scene(scene)
  const { terrain } = land
  const others = sim.entities.all
    .living()
    .filter((other) => other !== entity && sim.entities.scene.get(other) === scene)
  const taken = new Set(others.flatMap((other) => bodies.tilesUnder(other)))
  const under = tileAt(terrain, point.x, point.z)
  let nearest = point
  let leastM = Infinity
  for (let tile = 0; tile < land.blocked.length; tile++) {
    if (among && !among[tile]) continue
    const { x, z } = centreOf(terrain, tile)
    const apartM = hypot(x - point.x, z - point.z)
    const feltM = apartM + (isCliff(terrain, tile, under) ? OVER_CLIFF_M : 0)
    if (apartM < clearM || feltM > leastM || !land.isWalkable(x, z) || taken.has(tile)) continue
    nearest = { x, z }
    leastM = feltM
  }
  return nearest
}
