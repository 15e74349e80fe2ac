import { clamp } from '#engine/base/maths'
import type { Point } from '#engine/mesh/affine'
import type { Triangle } from '#engine/mesh/figure'
import type { Land } from '#engine/present/view'
import { waterY, type Grid } from '../terrain'
import { halvesOf, triangleAt } from './ground'
import { isWet, Relief } from './relief'

/** The height of a triangle over a point, and how far outside its edges the point is. */
function over([a, b, c]: Triangle, x: number, z: number): { y: number; outside: number } {
  const area = (b[0] - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (b[2] - a[2])
  const u = ((x - a[0]) * (c[2] - a[2]) - (c[0] - a[0]) * (z - a[2])) / area
  const v = ((b[0] - a[0]) * (z - a[2]) - (x - a[0]) * (b[2] - a[2])) / area
  const [su, sv] = [clamp(u, 0, 1), clamp(v, 0, 1 - clamp(u, 0, 1))]
  const along = (axis: 0 | 1 | 2) => a[axis] + su * (b[axis] - a[axis]) + sv * (c[axis] - a[axis])
  const isInside = u >= 0 && v >= 0 && u + v <= 1
  return { y: along(1), outside: isInside ? 0 : Math.hypot(along(0) - x, along(2) - z) }
}

/** The tile itself first, as a point is most often in it. */
const NEARBY = [4, 1, 3, 5, 7, 0, 2, 6, 8].map(
  (at) => [(at % 3) - 1, Math.floor(at / 3) - 1] as const,
)

/** A long walk would otherwise keep every corner of the world. */
const MOST_CORNERS = 20_000

/** The ground as the mesher draws it. */
export class TileLand implements Land {
  readonly middle: Point
  readonly lowestM: number
  readonly highestM: number
  private relief: Relief

  constructor(private readonly grid: Grid) {
    const highest = (most: number, level: number) => Math.max(most, level)
    const top = Math.max(grid.levels.reduce(highest, 0), grid.waters.reduce(highest, 0))
    this.lowestM = -grid.biome.levelHeightM
    this.highestM = (top + 1) * grid.biome.levelHeightM
    this.relief = new Relief(grid)
    const [x, z] = [grid.width / 2, grid.depth / 2]
    this.middle = [x, this.topAt(x, z), z]
  }

  topAt(x: number, z: number): number {
    const { biome } = this.grid
    const tile = this.relief.tile(Math.floor(x), Math.floor(z))
    return isWet(tile) ? waterY(biome, tile.water) : tile.level * biome.levelHeightM
  }

  /** Whatever the simulation has higher than a step above its tile is aloft, and stays there. */
  footing(x: number, y: number, z: number): number {
    const { levelHeightM, stepLevels } = this.grid.biome
    const aloftM = y - this.relief.tile(Math.floor(x), Math.floor(z)).level * levelHeightM
    return aloftM > levelHeightM * stepLevels + 0.01 ? y : this.groundAt(x, z)
  }

  /** On a bank it is between the tiles on either side. No cliff is ever part of it. */
  groundAt(x: number, z: number): number {
    if (this.relief.size > MOST_CORNERS) this.relief = new Relief(this.grid)
    const { relief } = this
    const { levelHeightM, stepLevels } = this.grid.biome
    const [column, row] = [Math.floor(x), Math.floor(z)]
    const own = relief.tile(column, row).level
    let [sum, weights] = [0, 0]
    for (const [dx, dz] of NEARBY) {
      const { level } = relief.tile(column + dx, row + dz)
      if (Math.abs(level - own) > stepLevels) continue
      for (const corners of halvesOf(relief, column + dx, row + dz)) {
        const { y, outside } = over(triangleAt(corners, level), x, z)
        if (outside === 0) return y
        if (!(outside < 0.6)) continue
        sum += y / outside
        weights += 1 / outside
      }
    }
    return weights > 0 ? sum / weights : own * levelHeightM
  }
}
