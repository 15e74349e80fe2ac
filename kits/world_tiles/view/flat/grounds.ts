import { lerp } from '#engine/base/maths'
import { TILE_PX, toneInk } from '#engine/mesh/raster'
import { mottle, scatter } from '#engine/mesh/scatter'
import { insetsOf } from './bands'
import { isFloor, type Cell, type Square } from './cells'
import type { GroundPaint, Paints } from './paints'
import { VARIANTS } from './patterns'

/** A ground is its mottled colour where its noise is above this. */
const MOTTLED = 0.56
/** How far a pixel's own noise moves that edge. */
const FRAY = 0.035

/** A ground as it lies on one tile, before any other spills over it. */
export function groundOn({ x, z }: Square, { tiles }: GroundPaint, salt: number): Uint32Array {
  const variant = Math.floor(scatter(x, z, salt) * VARIANTS)
  const [plain = new Uint32Array(), mottled = plain] = [tiles[variant], tiles[VARIANTS + variant]]
  const noise = (east: number, south: number) => mottle((x + east) / 3.3, (z + south) / 2.4, salt)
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

/** Each ground round a tile, in the Biome's order, spills over those before it with a dark rim. */
export function paintGrounds(pixels: Uint32Array, square: Square, paints: Paints): void {
  const { own, x, z } = square
  const spills = (cell: Cell) => isFloor(cell) && !paints.ground(cell.ground).isSquare
  const cells = square.among((cell) => spills(own) && spills(cell))
  const layers = [...new Set(cells.map(({ ground }) => ground))].toSorted((a, b) => a - b)
  for (const [index, layer] of layers.entries()) {
    const ground = groundOn(square, paints.ground(layer), layer)
    if (index === 0) {
      pixels.set(ground)
      continue
    }
    const nine = square.where((cell) => cell.ground >= layer, cells)
    const insets = insetsOf(nine, x, z)
    for (let at = 0; at < pixels.length; at++) {
      const [inset, ink] = [insets[at] ?? 0, ground[at] ?? 0]
      if (inset > 0) pixels[at] = inset < 1.15 ? toneInk(ink, -0.75) : ink
    }
  }
}
