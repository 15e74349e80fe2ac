import { inkOf, mixInk, TILE_PX, toneInk, type Ink } from '#engine/mesh/raster'
import { OPEN_WATER, SHORE_STEPS } from '#engine/present/sketch'
import { ALL_NINE, insetsOf } from './bands'
import { isFloor, type Cell, type Square } from './cells'
import { DEEPEST, type Paints } from './paints'

/** How much of its bed wading water hides, at its rim and further out. */
const VEIL = { rim: 0.55, open: 0.8 }
/** Land this near water is damp. */
const DAMP_PX = 2.2

/** Water laps over the land beside it, and shallower water over deeper. */
export function paintWater(
  pixels: Uint32Array,
  shores: Uint8Array,
  square: Square,
  paints: Paints,
): void {
  const { own, x, z, grid } = square
  const isJetty = (cell: Cell) =>
    cell.depth === 0 && paints.ground(cell.ground).pattern === 'planks'
  if (isJetty(own)) return
  const north = square.at(0, -1)
  const underJetty = own.depth > 0 && isFloor(north) && isJetty(north)
  const isLevel = (cell: Cell) => own.top - cell.top <= grid.biome.stepLevels
  const cells = square.among((cell) => isFloor(cell) && !isJetty(cell) && isLevel(cell))
  const wet = square.where(({ depth }) => depth > 0, cells)
  if (!wet) return

  const shadeOf = (cell: Cell) => Math.min(cell.depth, DEEPEST)
  const depths = new Set(cells.map((cell) => Math.max(1, shadeOf(cell))))
  const [only = 0] = depths
  if (wet === ALL_NINE && depths.size === 1 && only > grid.biome.water.wadeLevels && !underJetty) {
    pixels.fill(paints.water(only))
    shores.fill(OPEN_WATER)
    return
  }
  const bed = pixels.slice()
  const fromShore = insetsOf(wet, x, z)
  for (const depth of [...depths].toSorted((a, b) => b - a)) {
    const noDeeper = square.where((cell) => shadeOf(cell) <= depth, cells)
    const insets = insetsOf(noDeeper, x, z)
    const water = paints.water(depth)
    const isClear = depth <= grid.biome.water.wadeLevels
    for (let at = 0; at < pixels.length; at++) {
      const shorePx = fromShore[at] ?? 0
      if (shorePx <= 0 || (insets[at] ?? 0) <= 0) continue
      const veil = shorePx < 5 ? VEIL.rim : VEIL.open
      pixels[at] = isClear ? mixInk(bed[at] ?? 0, water, veil) : water
    }
  }
  for (let at = 0; at < pixels.length; at++) {
    const shorePx = fromShore[at] ?? 0
    if (shorePx > 0) shores[at] = Math.min(OPEN_WATER, Math.ceil(shorePx * SHORE_STEPS))
    else if (shorePx > -DAMP_PX) pixels[at] = toneInk(bed[at] ?? 0, -0.6)
  }
  if (underJetty) paintPiles(pixels, shores, inkOf(paints.ground(north.ground).base))
}

/** The side of a jetty, its posts and its shadow, on the water to the south of it. */
function paintPiles(pixels: Uint32Array, shores: Uint8Array, wood: Ink): void {
  for (let at = 0; at < 6 * TILE_PX; at++) {
    const [x, y] = [at % TILE_PX, Math.floor(at / TILE_PX)]
    const isPost = x >= 6 && x <= 8
    if (y < 2 || isPost) pixels[at] = toneInk(wood, x === 8 && y > 1 ? -3 : -2)
    else pixels[at] = toneInk(pixels[at] ?? 0, y < 5 ? -1.2 : 0)
    shores[at] = 0
  }
}
