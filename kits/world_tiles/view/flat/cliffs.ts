import { dither, inkOf, mixInk, TILE_PX, toneInk, type Ink } from '#engine/mesh/raster'
import { scatter } from '#engine/mesh/scatter'
import { BAND_PX, insetsOf } from './bands'
import { isFloor, Square, type Cell } from './cells'
import type { Paints } from './paints'

/** How much of its tile a cliff's face takes. */
const FACE_PX = 11
/** The nine, less the row to the south, whose cliffs face away. */
const NOT_SOUTH = 0b000_111_111
const BARE_ROCK = inkOf([0.56, 0.53, 0.52])

/** Rock in upright slabs, each lit along its left edge. `x` and `y` are pixels of the world. */
function rockAt(x: number, y: number, stone: Ink, dark: Ink): Ink {
  const lean = x + ((y >> 2) & 1)
  const slab = Math.floor(lean / 5)
  const course = Math.floor((y + 7 * scatter(slab, 0, 3)) / 7)
  const isSeam = course !== Math.floor((y + 1 + 7 * scatter(slab, 0, 3)) / 7)
  const ink = mixInk(stone, dark, 0.25 + 0.35 * Math.floor(3 * scatter(slab, course, 4)))
  const across = lean - 5 * slab
  return across === 4 || isSeam ? toneInk(dark, -1.2) : across === 0 ? toneInk(ink, 0.7) : ink
}

/** The face and the rim of a cliff, which lie inside the higher tile. */
function paintBrink(pixels: Uint32Array, shores: Uint8Array, square: Square, paints: Paints): void {
  const { own, grid, x, z } = square
  const isBelow = (cell: Cell) => isFloor(cell) && own.top - cell.top > grid.biome.stepLevels
  const below = square.where(isBelow)
  if (!below) return
  const here = insetsOf(below, x, z)
  const south = insetsOf(new Square(grid, x, z + 1).where(isBelow), x, z + 1)
  /** How far over the brink a pixel is, counting on into the tile to the south. */
  const over = (at: number) => (here[at] ?? south[at - here.length] ?? 0) - BAND_PX + 1
  // Where a corner is rounded off, what lies below shows.
  const sea = square.nine.find((cell) => isBelow(cell) && cell.depth > 0)
  const { cliff } = paints.coats
  const stone = cliff ? inkOf(cliff.base) : BARE_ROCK
  const dark = cliff ? inkOf(cliff.mottled) : toneInk(BARE_ROCK, -1)
  const isFace = (at: number, downPx: number) => over(at + downPx * TILE_PX) > 0
  for (let at = 0; at < pixels.length; at++) {
    const [left, top] = [x * TILE_PX + (at % TILE_PX), z * TILE_PX + Math.floor(at / TILE_PX)]
    const ink = pixels[at] ?? 0
    const rock = () => rockAt(left, top, stone, dark)
    if (over(at) > 0) pixels[at] = toneInk(sea ? paints.water(sea.depth) : ink, -1.3)
    else if (over(at) > -1.1) pixels[at] = toneInk(dark, -2.2)
    else if (isFace(at, 3)) pixels[at] = toneInk(rock(), -1.1)
    else if (isFace(at, FACE_PX - 1)) pixels[at] = rock()
    else if (isFace(at, FACE_PX)) pixels[at] = toneInk(ink, -2)
    else if (isFace(at, FACE_PX + 1)) pixels[at] = toneInk(ink, 1.6)
    else if (over(at) > -3) pixels[at] = mixInk(stone, rock(), 0.4)
    else continue
    shores[at] = 0
  }
}

/** Shades the ground at the foot of whatever is higher: firmly for a cliff, softly for a slope. */
function paintFoot(pixels: Uint32Array, square: Square, paints: Paints): void {
  const { own, grid, x, z } = square
  const riseOf = (cell: Cell) => (isFloor(cell) ? cell.top - own.top : 0)
  const cliffs = square.where((cell) => riseOf(cell) > grid.biome.stepLevels) & NOT_SOUTH
  const isSlope = (cell: Cell) => riseOf(cell) > 0 && paints.ground(cell.ground).slopes
  const slopes = own.depth > 0 ? 0 : square.where(isSlope)
  if (!cliffs && !slopes) return
  const [underCliff, underSlope] = [insetsOf(cliffs, x, z), insetsOf(slopes, x, z)]
  for (let at = 0; at < pixels.length; at++) {
    const [ink, slopePx] = [pixels[at] ?? 0, underSlope[at] ?? 0]
    const softness = slopePx < BAND_PX ? (slopePx + 2) / (BAND_PX + 2) : 0
    if ((underCliff[at] ?? 0) > 0) pixels[at] = toneInk(ink, -1.3)
    else if (softness > dither(at % TILE_PX, Math.floor(at / TILE_PX))) {
      pixels[at] = toneInk(ink, -0.3)
    }
  }
}

export function paintRelief(
  pixels: Uint32Array,
  shores: Uint8Array,
  square: Square,
  paints: Paints,
): void {
  paintFoot(pixels, square, paints)
  paintBrink(pixels, shores, square, paints)
}
