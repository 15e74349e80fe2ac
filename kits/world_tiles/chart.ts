import type { Chart, Square } from '#engine/surface/fields'
import type { Land } from './land'
import { canStand } from './nav/ways'
import { NO_PROP, NO_TILE, tileAt, VOID, WALL, waterDepth } from './terrain'

function squareAt(land: Land, x: number, z: number): Square | undefined {
  const { terrain } = land
  const { levels, walls, biome } = terrain
  const tile = tileAt(terrain, x, z)
  if (tile === NO_TILE || walls?.[tile] === VOID) return undefined
  if (walls?.[tile] === WALL) return { sort: 'wall', name: 'wall' }
  const prop = terrain.propAt[tile] ?? NO_PROP
  if (land.blocked[tile]) return { sort: 'obstacle', name: land.kindOf(prop).id }
  if (land.stands(prop)) return { sort: 'prop', name: land.kindOf(prop).id }
  if (!canStand(terrain, tile)) return { sort: 'deep', name: 'deep water' }
  if (waterDepth(terrain, tile) > 0) return { sort: 'shallows', name: 'shallow water' }

  const fallsTo = (next: number) =>
    canStand(terrain, next) && (levels[tile] ?? 0) - (levels[next] ?? 0) > biome.stepLevels
  const isBrink = [-1, 1].some(
    (by) => fallsTo(tileAt(terrain, x + by, z)) || fallsTo(tileAt(terrain, x, z + by)),
  )
  return isBrink
    ? { sort: 'cliff', name: 'cliff top' }
    : { sort: 'ground', name: land.groundAt(x, z) }
}

export const chartOf = (land: Land): Chart => ({
  widthM: land.terrain.width,
  depthM: land.terrain.depth,
  at: (x, z) => squareAt(land, x, z),
})
