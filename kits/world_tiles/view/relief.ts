import { clamp, hypot } from '#engine/base/maths'
import { between, type Point } from '#engine/mesh/affine'
import { mottle, stray } from '#engine/mesh/scatter'
import { VOID, WALL, type Grid } from '../terrain'
import { isSquare } from './coats'

export interface Tile {
  readonly level: number
  readonly water: number
  readonly ground: number
  /** A gap in a Map, or past the edge of the world where that edge is dry. */
  readonly isVoid: boolean
  readonly isWall: boolean
}

/** Where four tiles meet: a point for each level from the lowest of them to the highest. */
export interface Corner {
  readonly low: number
  readonly high: number
  readonly points: readonly Point[]
}

/** How many levels the side of the world shows, out of doors. Indoors a floor is one thick. */
const EDGE_LEVELS = 6
/** This much toward a tile that juts out turns a staircase of tiles into a straight diagonal. */
const CUT_M = 0.24
const BANK_LEAN_M = 0.13
const CLIFF_LEAN_M = 0.2

const AROUND = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const

/** Water goes on past the edge of the world, and land ends there. */
export function tileOf(
  { width, depth, levels, waters, grounds, walls, indoors }: Grid,
  x: number,
  z: number,
): Tile {
  const [column, row] = [clamp(x, 0, width - 1), clamp(z, 0, depth - 1)]
  const at = row * width + column
  const [level, water, ground] = [levels[at] ?? 0, waters[at] ?? 0, grounds[at] ?? 0]
  const isInside = column === x && row === z && walls?.[at] !== VOID
  if (isInside || (water > level && indoors === undefined)) {
    return { level, water, ground, isVoid: false, isWall: walls?.[at] === WALL }
  }
  const floor = walls?.[at] === WALL ? water : level
  const depthLevels = indoors === undefined ? EDGE_LEVELS : 1
  return { level: floor - depthLevels, water: -EDGE_LEVELS, ground, isVoid: true, isWall: false }
}

export const isWet = ({ level, water }: Tile): boolean => water > level

/** The point of a corner at a level, which need not be whole. */
export function pointAt({ low, high, points }: Corner, level: number): Point {
  const above = clamp(level, low, high) - low
  const from = points[Math.floor(above)] ?? points[0] ?? [0, 0, 0]
  return between(from, points[Math.ceil(above)] ?? from, above % 1)
}

/** The sum of the directions to those of four tiles that pass a test. */
function toward(passes: readonly boolean[]): [x: number, z: number] {
  const sum = (axis: 0 | 1) =>
    AROUND.reduce((total, way, index) => total + (passes[index] ? way[axis] : 0), 0)
  return [sum(0), sum(1)]
}

/** Moves a corner into the odd one out of four tiles, if there is one. */
function cut(passes: readonly boolean[]): [x: number, z: number] {
  const count = passes.filter(Boolean).length
  const by = count === 1 ? CUT_M : count === 3 ? -CUT_M : 0
  const [x, z] = toward(passes)
  return [x * by, z * by]
}

/**
 * The corner at the north-west of a tile. It depends only on the four tiles that meet there, so
 * chunks join without a seam. It strays from the grid by less than half a tile or so.
 */
function cornerOf(grid: Grid, x: number, z: number): Corner {
  const { grounds, levelHeightM, stepLevels } = grid.biome
  const tiles = AROUND.map(([dx, dz]) => tileOf(grid, x + (dx - 1) / 2, z + (dz - 1) / 2))
  const levels = tiles.map(({ level }) => level)
  const [low, high] = [Math.min(...levels), Math.max(...levels)]
  const isBuilt = ({ isWall, ground }: Tile) => isWall || isSquare(grounds[ground]?.look)
  if (grid.indoors !== undefined || tiles.some(isBuilt)) {
    const plumb = (_: unknown, above: number): Point => [x, (low + above) * levelHeightM, z]
    return { low, high, points: Array.from({ length: high - low + 1 }, plumb) }
  }
  const wander = (salt: number) =>
    0.3 * (mottle(x / 2.5, z / 2.5, salt) - 0.5) + 0.09 * stray(x, z, salt)
  const [homeX, homeZ] = [x + wander(1), z + wander(2)]
  const bump = levelHeightM * (0.06 * stray(x, z, 3) + 0.22 * (mottle(x / 3, z / 3, 4) - 0.5))

  const slopes = tiles.filter((tile) => isWet(tile) || grounds[tile.ground]?.look?.edge === 'slope')
  const isSmooth =
    low === high || tiles.every(isWet) || (slopes.length > 2 && high - low <= stepLevels)
  if (isSmooth) {
    const first = Math.min(...tiles.map(({ ground }) => ground))
    const [dx, dz] = cut(tiles.map(({ ground }) => ground === first))
    const mean = levels.reduce((sum, level) => sum + level) / 4
    return { low, high, points: [[homeX + dx, mean * levelHeightM + bump, homeZ + dz]] }
  }

  const isCliff = high - low > stepLevels
  const points = Array.from({ length: high - low + 1 }, (_, above): Point => {
    const level = low + above
    const higher = levels.map((one) => one >= Math.max(level, low + 1))
    const [cutX, cutZ] = cut(higher)
    const [upX, upZ] = toward(higher)
    const lean = (isCliff ? CLIFF_LEAN_M : BANK_LEAN_M) * ((2 * above) / (high - low) - 1)
    const isFace = level > low && level < high
    const crag = (salt: number) => (isFace ? stray(x + 911 * level, z, salt) : 0)
    const buttress = isCliff ? 0.17 * stray(x, z, 5) : 0
    const uphill = (lean + buttress + 0.1 * crag(5)) / (hypot(upX, upZ) || 1)
    const y = (level + 0.42 * crag(6)) * levelHeightM + bump
    return [homeX + cutX + upX * uphill, y, homeZ + cutZ + upZ * uphill]
  })
  return { low, high, points }
}

/** A grid's tiles and corners, each corner worked out once. */
export class Relief {
  private readonly corners = new Map<number, Corner>()

  constructor(readonly grid: Grid) {}

  get size(): number {
    return this.corners.size
  }

  tile(x: number, z: number): Tile {
    return tileOf(this.grid, x, z)
  }

  corner(x: number, z: number): Corner {
    const key = x * 0x4000 + z
    let corner = this.corners.get(key)
    if (!corner) this.corners.set(key, (corner = cornerOf(this.grid, x, z)))
    return corner
  }

  /** A tile's corners, anticlockwise from above, from one that varies so that facets do. */
  quad(x: number, z: number): readonly [Corner, Corner, Corner, Corner] {
    const [a, b] = [this.corner(x, z), this.corner(x, z + 1)]
    const [c, d] = [this.corner(x + 1, z + 1), this.corner(x + 1, z)]
    return stray(x, z, 7) < 0 ? [a, b, c, d] : [b, c, d, a]
  }
}
