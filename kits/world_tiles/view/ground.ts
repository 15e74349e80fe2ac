import { required } from '#engine/base/invariant'
import { clamp } from '#engine/base/maths'
import { between, type Point } from '#engine/mesh/affine'
import { normalOf, type FacetWriter } from '#engine/mesh/facets'
import type { Triangle } from '#engine/mesh/figure'
import { eased, mottle, stray } from '#engine/mesh/scatter'
import { CLEAR_M } from '#engine/present/sketch'
import { waterY } from '../terrain'
import type { Coats, GroundCoat } from './coats'
import { isWet, pointAt, type Corner, type Relief, type Tile } from './relief'

/** What the parts of a chunk's mesher share. */
export interface Mesher {
  readonly relief: Relief
  readonly coats: Coats
  readonly writer: FacetWriter
}

export const coatOf = ({ grounds }: Coats, { ground }: Tile): GroundCoat =>
  required(grounds[ground], 'such ground')

/** How thickly a ground's growth stands at a place, from 0 to 1. */
export const growthAt = (x: number, z: number): number =>
  clamp((0.78 * mottle(x / 6, z / 6, 20) + 0.22 * mottle(x / 1.7, z / 1.7, 21) - 0.61) * 7, 0, 1)

/** A ground's colour at a place, in broad patches. */
export function colorAt({ base, mottled, growth }: GroundCoat, x: number, z: number) {
  const patch = 0.7 * mottle(x / 7, z / 7, 8) + 0.3 * mottle(x / 2.2, z / 2.2, 9)
  const bare = between(base, mottled, eased(clamp((patch - 0.4) * 2.8, 0, 1)))
  return growth ? between(bare, growth, 0.5 * growthAt(x, z)) : bare
}

const halves = <T>([a, b, c, d]: readonly [T, T, T, T]) => [[a, b, c] as const, [a, c, d] as const]

/** A tile's two triangles, as corners. Water is cut the same way, so its depth is exact. */
export const halvesOf = (relief: Relief, x: number, z: number) => halves(relief.quad(x, z))

export const triangleAt = (
  [a, b, c]: readonly [Corner, Corner, Corner],
  level: number,
): Triangle => [pointAt(a, level), pointAt(b, level), pointAt(c, level)]

/** Ground is darker at the foot of a bank or cliff, and lighter at its lip. */
function shadeAt({ low, high, points }: Corner, level: number): number {
  if (points.length === 1) return 1
  return level < high ? Math.max(0.74, 0.93 - 0.04 * (high - level)) : level > low ? 1.04 : 1
}

export function addTop({ relief, coats, writer }: Mesher, x: number, z: number): void {
  const tile = relief.tile(x, z)
  const coat = coatOf(coats, tile)
  const hiddenBelowM = isWet(tile) ? waterY(relief.grid.biome, tile.water) - CLEAR_M : -Infinity
  for (const [half, corners] of halvesOf(relief, x, z).entries()) {
    const triangle = triangleAt(corners, tile.level)
    if (triangle.every(([, y]) => y < hiddenBelowM)) continue
    const [midX, , midZ] = between(triangle[1], between(triangle[0], triangle[2], 0.5), 0.67)
    const grain = 1 + 0.2 * coat.finish.grain * stray(x, z, 10 + half)
    const shade = (corner: 0 | 1 | 2) => grain * shadeAt(corners[corner], tile.level)
    const shades: Point = [shade(0), shade(1), shade(2)]
    writer.add(triangle, { color: colorAt(coat, midX, midZ), finish: coat.finish, shades })
  }
}

/** For each side of a tile: its neighbour, and its two corners from left to right seen from there. */
export const SIDES = [
  { beside: [0, 1], left: [0, 1], right: [1, 1] },
  { beside: [1, 0], left: [1, 1], right: [1, 0] },
  { beside: [0, -1], left: [1, 0], right: [0, 0] },
  { beside: [-1, 0], left: [0, 0], right: [0, 1] },
] as const

/** The banks and cliffs that fall from a tile, a strip for each level. */
export function addWalls({ relief, coats, writer }: Mesher, x: number, z: number): void {
  const tile = relief.tile(x, z)
  for (const [side, { beside, left, right }] of SIDES.entries()) {
    const foot = relief.tile(x + beside[0], z + beside[1]).level
    const isCliff = tile.level - foot > relief.grid.biome.stepLevels
    const coat = (isCliff && coats.cliff) || coatOf(coats, tile)
    const from = relief.corner(x + left[0], z + left[1])
    const to = relief.corner(x + right[0], z + right[1])
    for (let level = foot; level < tile.level; level++) {
      const [a, b] = [pointAt(from, level), pointAt(to, level)]
      const [c, d] = [pointAt(to, level + 1), pointAt(from, level + 1)]
      const strip = stray(x, z, level) < 0 ? halves([a, b, c, d]) : halves([b, c, d, a])
      for (const [half, triangle] of strip.entries()) {
        if (normalOf(triangle).every((part) => part === 0)) continue
        const speck = stray(x * 4 + side, z * 2 + half, level)
        const up = (level + 0.5 - foot) / (tile.level - foot)
        const color = isCliff
          ? between(coat.mottled, coat.base, clamp(0.5 * up * up + 0.2 * speck, 0, 1))
          : between(colorAt(coat, x, z), coat.mottled, 0.5)
        const shade = isCliff ? 0.72 + 0.1 * stray(x, z, side) : 0.8 + 0.04 * speck
        writer.add(triangle, { color, finish: coat.finish, shades: [shade, shade, shade] })
      }
    }
  }
}
