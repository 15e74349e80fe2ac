import { lerp } from '#engine/base/maths'
import { compare, sortedBy } from '#engine/base/order'
import { autotileAt, type Autotiles } from '#engine/media/autotiles'
import { resized } from '#engine/media/pixels'
import { mixInk, opacityOf, TILE_PX, toneInk, wordsOf } from '#engine/mesh/raster'
import { mottle, scatter } from '#engine/mesh/scatter'
import { insetsOf } from './bands'
import { isFloor, type Cell, type Square } from './cells'
import type { GroundPaint, Paints } from './paints'
import { VARIANTS } from './patterns'

/** A ground is its mottled colour where its noise is above this. */
const MOTTLED = 0.56
/** How far a pixel's own noise moves that edge. */
const FRAY = 0.035

/** Askew, so that its patches do not line up with the tiles. */
const mottleAt = (x: number, z: number, salt: number) =>
  mottle((x + 0.7 * z) / 3.6, (z - 0.45 * x) / 2.8, salt)

/** A ground as it lies on one tile, before any other spills over it. */
export function groundOn({ x, z }: Square, { tiles }: GroundPaint, salt: number): Uint32Array {
  const variant = Math.floor(scatter(x, z, salt) * VARIANTS)
  const [plain = new Uint32Array(), mottled = plain] = [tiles[variant], tiles[VARIANTS + variant]]
  const noise = (east: number, south: number) => mottleAt(x + east, z + south, salt)
  const corners = [noise(0, 0), noise(1, 0), noise(0, 1), noise(1, 1)] as const
  if (Math.max(...corners) < MOTTLED - FRAY) return plain
  if (Math.min(...corners) > MOTTLED + FRAY) return mottled
  return plain.map((ink, at) => {
    const [column, row] = [at % TILE_PX, Math.floor(at / TILE_PX)]
    const north = lerp(corners[0], corners[1], column / TILE_PX)
    const south = lerp(corners[2], corners[3], column / TILE_PX)
    const fray = FRAY * (2 * scatter(x * 8 + (column >> 1), z * TILE_PX + row) - 1)
    return lerp(north, south, row / TILE_PX) + fray > MOTTLED ? (mottled[at] ?? 0) : ink
  })
}

/** Each ground among some nine, in the Biome's order, spills over those before it with a dark rim. */
function paintLayers(pixels: Uint32Array, square: Square, cells: Cell[], paints: Paints): void {
  const [lowest = 0, ...layers] = [...new Set(cells.map(({ ground }) => ground))].toSorted(compare)
  pixels.set(groundOn(square, paints.ground(lowest), lowest))
  for (const layer of layers) {
    const ground = groundOn(square, paints.ground(layer), layer)
    const nine = square.where((cell) => cell.ground >= layer, cells)
    const insets = insetsOf(nine, square.x, square.z)
    for (let at = 0; at < pixels.length; at++) {
      const [inset, ink] = [insets[at] ?? 0, ground[at] ?? 0]
      if (inset > 0) pixels[at] = inset < 1.15 ? toneInk(ink, -0.75) : ink
    }
  }
}

/** Which of the nine is north, and so on clockwise, as a Tileset counts them. */
const CLOCKWISE = [1, 2, 5, 8, 7, 6, 3, 0]

function paintAutotile(pixels: Uint32Array, { own, nine, x, z }: Square, drawn: Autotiles): void {
  const joins = (cell = own) => cell.ground === own.ground || !isFloor(cell)
  const mask = CLOCKWISE.reduce((bits, at, bit) => bits | (Number(joins(nine[at])) << bit), 0)
  const tile = autotileAt(drawn, mask, scatter(x, z) * 2 ** 32)
  for (const [at, ink] of wordsOf(resized(tile, TILE_PX, TILE_PX).rgba).entries()) {
    pixels[at] = mixInk(pixels[at] ?? 0, ink, opacityOf(ink))
  }
}

export function paintGrounds(pixels: Uint32Array, square: Square, paints: Paints): void {
  const { own, nine } = square
  const { drawn } = paints.ground(own.ground)
  const spills = (cell: Cell) => {
    const ground = paints.ground(cell.ground)
    return isFloor(cell) && !ground.isSquare && !ground.drawn
  }
  if (!drawn) {
    return paintLayers(
      pixels,
      square,
      square.among((cell) => spills(own) && spills(cell)),
      paints,
    )
  }
  // Where an artist's tile is clear, the grounds beside it go on underneath.
  const [under = own] = sortedBy(nine.filter(spills), ({ ground }) => ground)
  paintLayers(
    pixels,
    square,
    nine.map((cell) => (spills(cell) ? cell : under)),
    paints,
  )
  paintAutotile(pixels, square, drawn)
}
