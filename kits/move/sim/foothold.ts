import { hypot } from '#engine/base/maths'
import type { Land } from '../../world_tiles/land'
import type { Spot } from '../../world_tiles/nav/lines'
import { centreOf } from '../../world_tiles/terrain'

/** The middle of the walkable tile nearest a point, but no nearer than `clearM`. */
export function footholdNear(land: Land, point: Spot, clearM: number): Spot {
  let nearest = point
  let leastM = Infinity
  for (let tile = 0; tile < land.blocked.length; tile++) {
    const { x, z } = centreOf(land.terrain, tile)
    const apartM = hypot(x - point.x, z - point.z)
    if (apartM < clearM || apartM > leastM || !land.isWalkable(x, z)) continue
    nearest = { x, z }
    leastM = apartM
  }
  return nearest
}
