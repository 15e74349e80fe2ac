import { vec3 } from '#engine/base/vec3'
import { FacetWriter } from '#engine/mesh/facets'
import type { Patch } from '#engine/present/sketch'
import type { Grid } from '../terrain'
import { addMasonry } from './built'
import type { Coats } from './coats'
import { addDetails } from './details'
import { addTop, addWalls, type Mesher } from './ground'
import { isWet, Relief, tileOf } from './relief'
import { SHORE_TILES, waterOf } from './water'

/** Each chunk in view is up to three draws, and each that is half out of view wastes triangles. */
export const CHUNK_TILES = 20

/** A square of the ground, from the tile at `left` and `top`. */
export function meshChunk(
  grid: Grid,
  coats: Coats,
  left: number,
  top: number,
  size = CHUNK_TILES,
): Patch {
  const mesher: Mesher = { relief: new Relief(grid), coats, writer: new FacetWriter() }
  const { relief, writer } = mesher
  const tiles = Array.from({ length: size * size }, (_, at) => {
    const [x, z] = [left + (at % size), top + Math.floor(at / size)]
    return { x, z, ...relief.tile(x, z) }
  })
  const solid = tiles.filter(({ isVoid }) => !isVoid)
  const open = solid.filter(({ isWall }) => !isWall)

  // Sunlight that the ground stops always crosses a wall, so only walls need cast shadows.
  for (const { x, z, isWall } of solid) (isWall ? addMasonry : addWalls)(mesher, x, z)
  const castingCorners = writer.corners
  for (const { x, z } of open) addTop(mesher, x, z)
  for (const tile of open) if (!isWet(tile)) addDetails(mesher, tile.x, tile.z)

  const facets = writer.done()
  const water = waterOf(mesher, left, top, size)
  let [lowest, highest] = [Infinity, -Infinity]
  for (const positions of [facets.positions, water?.positions ?? []]) {
    for (let at = 1; at < positions.length; at += 3) {
      lowest = Math.min(lowest, positions[at] ?? 0)
      highest = Math.max(highest, positions[at] ?? 0)
    }
  }
  const [low, high] = [
    vec3(left - 1, lowest, top - 1),
    vec3(left + size + 1, highest, top + size + 1),
  ]
  return { facets, castingCorners, water, low, high }
}

/** All that a chunk reads of its grid, as text: where it is equal, so is the chunk. */
export function tilesOfChunk(grid: Grid, left: number, top: number): string {
  const margin = SHORE_TILES + 1
  const codes = [left, top]
  for (let z = top - margin; z < top + CHUNK_TILES + margin; z++) {
    for (let x = left - margin; x < left + CHUNK_TILES + margin; x++) {
      const { level, water, ground, isWall } = tileOf(grid, x, z)
      codes.push((level & 255) * 256 + (water & 255), isWall ? ground + 256 : ground)
    }
  }
  return String.fromCharCode(...codes)
}
