import { clamp } from '#engine/base/maths'
import type { Entities } from '#engine/sim/entities'
import type { Grid } from '../terrain'

const CELL_M = 2

export interface Circle {
  readonly x: number
  readonly z: number
  readonly radiusM: number
}

/** Some entities, sorted by the square of ground that each stood on. In a square they keep their order. */
export class Cells {
  private readonly columns: number
  private readonly rows: number
  /** All of them, each cell's together, from its start to its end. An empty cell's are both 0. */
  private members = new Int32Array(0)
  private readonly starts: Int32Array
  private readonly ends: Int32Array
  /** The first `count` of these are the cell of each, in the order in which they were given. */
  private homes = new Int32Array(0)
  private count = 0

  constructor(
    private readonly entities: Entities,
    readonly grid: Grid,
  ) {
    this.columns = Math.ceil(grid.width / CELL_M)
    this.rows = Math.ceil(grid.depth / CELL_M)
    this.starts = new Int32Array(this.columns * this.rows)
    this.ends = this.starts.slice()
  }

  /**
   * Takes in the first `count` of a list, in place of those that it had. It is a counting sort that
   * touches only the cells in use, so an empty world costs nothing.
   */
  sort(list: Int32Array, count: number): void {
    this.tally(list, count)
    const { members, starts, ends, homes } = this
    for (let at = 0, free = 0; at < count; at++) {
      const cell = homes[at] ?? 0
      let end = ends[cell] ?? 0
      if (end < 0) {
        const size = -end
        end = starts[cell] = free
        free += size
      }
      members[end] = list[at] ?? 0
      ends[cell] = end + 1
    }
  }

  /** Fills the start of `found` with those who are now inside a circle, and returns how many. */
  gather({ x, z, radiusM }: Circle, found: Int32Array): number {
    const { members, starts, ends, columns, rows } = this
    const xs = this.entities.x.data
    const zs = this.entities.z.data
    const left = cellOf(x - radiusM, columns)
    const right = cellOf(x + radiusM, columns)
    const bottom = cellOf(z + radiusM, rows)
    let count = 0
    for (let row = cellOf(z - radiusM, rows); row <= bottom; row++) {
      for (let cell = row * columns + left; cell <= row * columns + right; cell++) {
        for (let at = starts[cell] ?? 0, end = ends[cell] ?? 0; at < end; at++) {
          const entity = members[at] ?? 0
          const east = (xs[entity] ?? 0) - x
          const south = (zs[entity] ?? 0) - z
          // Written either way, since a branch here is one that a processor cannot foresee.
          found[count] = entity
          count += Number(east * east + south * south <= radiusM * radiusM)
        }
      }
    }
    return count
  }

  /** Finds the cell of each, and leaves in `ends` how many each cell holds, as a negative number. */
  private tally(list: Int32Array, count: number): void {
    const { starts, ends, columns, rows } = this
    for (let at = 0; at < this.count; at++) {
      const cell = this.homes[at] ?? 0
      starts[cell] = ends[cell] = 0
    }
    if (this.members.length < count) {
      this.members = new Int32Array(2 * count)
      this.homes = this.members.slice()
    }
    const { homes } = this
    const xs = this.entities.x.data
    const zs = this.entities.z.data
    for (let at = 0; at < count; at++) {
      const entity = list[at] ?? 0
      const cell = cellOf(zs[entity] ?? 0, rows) * columns + cellOf(xs[entity] ?? 0, columns)
      ends[cell] = (ends[cell] ?? 0) - 1
      homes[at] = cell
    }
    this.count = count
  }
}

const cellOf = (metres: number, cells: number) => clamp(metres / CELL_M, 0, cells - 1) | 0
