import type { Grid } from '../terrain'

/** Distances are in fifths of a tile, which makes a diagonal very nearly seven. */
export const PER_TILE = 5
const PER_DIAGONAL = 7
const FAR = 4096 * PER_TILE

/** How far each tile is from the nearest that `isSource`, in two sweeps of the grid. */
export function distancesFrom(
  { width, depth }: Grid,
  isSource: (tile: number) => boolean,
): Int32Array {
  const distances = new Int32Array(width * depth)
  for (let tile = 0; tile < distances.length; tile++) distances[tile] = isSource(tile) ? 0 : FAR

  const sweep = (first: number, step: 1 | -1) => {
    for (let row = 0, tile = first; row < depth; row++) {
      for (let column = 0; column < width; column++, tile += step) {
        let least = distances[tile] ?? 0
        if (least === 0) continue
        if (column > 0) least = Math.min(least, (distances[tile - step] ?? 0) + PER_TILE)
        if (row > 0) {
          const behind = tile - step * width
          least = Math.min(least, (distances[behind] ?? 0) + PER_TILE)
          if (column > 0) least = Math.min(least, (distances[behind - step] ?? 0) + PER_DIAGONAL)
          if (column + 1 < width) {
            least = Math.min(least, (distances[behind + step] ?? 0) + PER_DIAGONAL)
          }
        }
        distances[tile] = least
      }
    }
  }
  sweep(0, 1)
  sweep(distances.length - 1, -1)
  return distances
}

const TOP = 1
export const FOOT = 2

/** TOP or FOOT for each tile that shares a side with a cliff. */
export function cliffsOf({ width, levels, biome }: Grid): Uint8Array {
  const cliffs = new Uint8Array(levels.length)
  const compare = (a: number, b: number) => {
    const rise = (levels[b] ?? 0) - (levels[a] ?? 0)
    if (Math.abs(rise) <= biome.stepLevels) return
    cliffs[a] = rise > 0 ? FOOT : TOP
    cliffs[b] = rise > 0 ? TOP : FOOT
  }
  for (let tile = 0; tile < levels.length; tile++) {
    if ((tile + 1) % width > 0) compare(tile, tile + 1)
    if (tile + width < levels.length) compare(tile, tile + width)
  }
  return cliffs
}
