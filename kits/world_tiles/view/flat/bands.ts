import { clamp, TAU } from '#engine/base/maths'
import { entryOf } from '#engine/base/records'
import { TILE_PX } from '#engine/mesh/raster'
import { eased } from '#engine/mesh/scatter'

/** A bit for each of a tile's nine, row by row from the north-west. */
export type Nine = number

export const ALL_NINE: Nine = 0b111_111_111
/** How far a ground spills over the one before it, give or take a pixel of wobble. */
export const BAND_PX = 4
/** The inset of a pixel that is nowhere near an edge. */
const FAR_PX = 30

/** The wobble comes round again after this many tiles. */
const WOBBLE_TILES = 4
/** Edges are blurred by this much before they are cut, which rounds their corners. */
const BLUR_PX = 10

/** From -1 to 1. */
function wobbleAt(x: number, y: number): number {
  const wave = (across: number, down: number, phase: number) =>
    Math.sin((TAU * (across * x + down * y)) / (WOBBLE_TILES * TILE_PX) + phase)
  return clamp(0.7 * wave(3, 2, 0.4) + 0.6 * wave(5, -4, 2) + 0.25 * wave(-9, 11, 1), -1, 1)
}

/** For each pixel along a tile: how much the tile before, its own and the one after count there. */
const WEIGHTS = Array.from({ length: TILE_PX }, (_, at) => {
  const past = (px: number) => eased(clamp(0.5 - px / (2 * BLUR_PX), 0, 1))
  const [before, after] = [past(at + 0.5), past(TILE_PX - at - 0.5)]
  return [before, 1 - before - after, after]
})

function makeInsets(nine: Nine, column: number, row: number): Float32Array {
  return Float32Array.from({ length: TILE_PX * TILE_PX }, (_, at) => {
    const [x, y] = [at % TILE_PX, Math.floor(at / TILE_PX)]
    let cover = 0
    for (let bit = 0; bit < 9; bit++) {
      if (!(nine & (1 << bit))) continue
      cover += (WEIGHTS[x]?.[bit % 3] ?? 0) * (WEIGHTS[y]?.[Math.floor(bit / 3)] ?? 0)
    }
    if (cover < 1e-6 || cover > 1 - 1e-6) return cover < 0.5 ? -FAR_PX : FAR_PX
    // This undoes `eased`, and so gives the distance from a straight edge with the same cover.
    const insidePx = -2 * BLUR_PX * Math.sin(Math.asin(1 - 2 * cover) / 3)
    return insidePx + BAND_PX + wobbleAt(column * TILE_PX + x, row * TILE_PX + y)
  })
}

const made = new Map<number, Float32Array>()

/**
 * For each pixel of the tile at `x` and `z`: how far inside the spill of some of its nine it is, or
 * below 0 how far outside. Two tiles agree along their edge, as each sees the same tiles near it.
 */
export function insetsOf(nine: Nine, x: number, z: number): Float32Array {
  const [column, row] = [x & (WOBBLE_TILES - 1), z & (WOBBLE_TILES - 1)]
  const key = (nine * WOBBLE_TILES + row) * WOBBLE_TILES + column
  return entryOf(made, key, () => makeInsets(nine, column, row))
}
