import { clamp } from '#engine/base/maths'
import { VOID, WALL, type Grid } from '../../terrain'
import type { Nine } from './bands'

/** A tile, as the flat view reads it. */
export interface Cell {
  readonly ground: number
  /** The level of its ground, or of the water over it. */
  readonly top: number
  /** In levels. */
  readonly depth: number
  readonly isWall: boolean
  readonly isVoid: boolean
}

/** No pixel depends on a tile that is further from its own than this. */
export const REACH_TILES = 2

/** Water goes on past the edge of the world, and land ends there. */
export function cellOf(grid: Grid, x: number, z: number): Cell {
  const at = clamp(z, 0, grid.depth - 1) * grid.width + clamp(x, 0, grid.width - 1)
  const [level, water, wall] = [grid.levels[at] ?? 0, grid.waters[at] ?? 0, grid.walls?.[at]]
  const isOutside = x < 0 || z < 0 || x >= grid.width || z >= grid.depth
  return {
    ground: grid.grounds[at] ?? 0,
    top: Math.max(level, water),
    depth: Math.max(0, water - level),
    isWall: wall === WALL && !isOutside,
    isVoid: wall === VOID || (isOutside && (water <= level || grid.indoors !== undefined)),
  }
}

export const isFloor = ({ isWall, isVoid }: Cell): boolean => !isWall && !isVoid

/** One tile while it is painted. */
export class Square {
  readonly own: Cell
  /** Row by row from the north-west. */
  readonly nine: readonly Cell[]

  constructor(
    readonly grid: Grid,
    readonly x: number,
    readonly z: number,
  ) {
    this.own = cellOf(grid, x, z)
    this.nine = Array.from({ length: 9 }, (_, at) => this.at((at % 3) - 1, Math.floor(at / 3) - 1))
  }

  at(east: number, south: number): Cell {
    return cellOf(this.grid, this.x + east, this.z + south)
  }

  /** The nine, with a stand-in for each that does not count, so that an edge runs straight up to it. */
  among(counts: (cell: Cell) => boolean): Cell[] {
    const { nine, own } = this
    return nine.map((cell, at) => {
      const beside = [nine[3 + (at % 3)], nine[at - (at % 3) + 1]].filter(
        (one) => one && counts(one),
      )
      return counts(cell) ? cell : ((beside.length === 1 ? beside[0] : own) ?? own)
    })
  }

  where(holds: (cell: Cell) => boolean, cells = this.nine): Nine {
    return cells.reduce((bits, cell, at) => (holds(cell) ? bits | (1 << at) : bits), 0)
  }
}
