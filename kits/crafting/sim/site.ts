import { cos, sin } from '#engine/base/maths'
import type { Vec3 } from '#engine/base/vec3'
import type { Entity } from '#engine/expr/value'
import type { Bodies } from '../../move/sim/bodies'
import { isStraightWalk } from '../../world_tiles/nav/lines'
import { ALL_WAYS } from '../../world_tiles/nav/ways'
import { centreOf, NO_PROP, tileAt, waterDepth } from '../../world_tiles/terrain'

/** Straight ahead first, then further round on either side. */
const TURNS = [0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4, Math.PI]
const GAP_M = 0.7

/** The middle of a clear, dry tile by the builder, open on all sides so that it shuts no way. */
export function siteFor(bodies: Bodies, builder: Entity, radiusM: number): Vec3 | undefined {
  const { sim, world } = bodies
  const { land, crowd } = world
  const { terrain } = land
  const from = sim.entities.pos(builder)
  const awayM = bodies.radiusOf(builder) + radiusM + GAP_M

  const suits = (tile: number) => {
    const site = centreOf(terrain, tile)
    const isOpen = terrain.ways[tile] === ALL_WAYS && waterDepth(terrain, tile) === 0
    if (!isOpen || land.stands(terrain.propAt[tile] ?? NO_PROP)) return false
    const isInTheWay = (other: Entity) =>
      bodies.distanceTo(other, site) < radiusM + bodies.radiusOf(other)
    const isCrowded = crowd.near(site.x, site.z, radiusM + bodies.widestM).some(isInTheWay)
    return !isCrowded && isStraightWalk(land, from, site)
  }
  const tile = TURNS.map((turn) => {
    const angle = sim.entities.facing.get(builder) + turn
    return tileAt(terrain, from.x + cos(angle) * awayM, from.z + sin(angle) * awayM)
  }).find(suits)
  return tile === undefined ? undefined : centreOf(terrain, tile)
}
