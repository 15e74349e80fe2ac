import { clamp } from '#engine/base/maths'
import { NOBODY, type Entity } from '#engine/expr/value'
import type { Sim } from '#engine/sim/sim'
import type { Grid } from '../terrain'

const CELL_M = 2

/**
 * Finds the entities of one scene by where they are. Their order depends on their cells and on when
 * they were spawned, never on their slots, so it is the same after a load.
 */
export class Crowd {
  /** What the last `gather` found. */
  found = new Int32Array(0)
  private readonly columns: number
  private readonly rows: number
  /** All of them, each cell's together, from its start to its end. An empty cell's are both 0. */
  private members = new Int32Array(0)
  private readonly starts: Int32Array
  private readonly ends: Int32Array
  /** The first `count` of these are the entities in spawn order, and the cell of each. */
  private sorted = new Int32Array(0)
  private cells = new Int32Array(0)
  private count = 0
  private isStale = true
  private removalsAtSort = 0

  constructor(
    private readonly sim: Sim,
    readonly scene: string,
    { width, depth }: Grid,
  ) {
    this.columns = Math.ceil(width / CELL_M)
    this.rows = Math.ceil(depth / CELL_M)
    this.starts = new Int32Array(this.columns * this.rows)
    this.ends = this.starts.slice()
  }

  /** Whoever moves or spawns an entity says so, and the next query sorts them again. */
  stir(): void {
    this.isStale = true
  }

  /** The living entities within a distance of a point on the ground. */
  near(x: number, z: number, radiusM: number): Entity[] {
    const count = this.gather({ x, z, radiusM })
    const near: Entity[] = []
    for (let at = 0; at < count; at++) near.push(this.found[at] ?? NOBODY)
    return near
  }

  /** `near` without the array: it fills the start of `into`, or else of `found`, and returns how many. */
  gather({ x, z, radiusM }: { x: number; z: number; radiusM: number }, into?: Int32Array): number {
    if (this.isStale) this.sort()
    const { entities } = this.sim
    const { members, starts, ends, columns, rows } = this
    const found = into ?? this.found
    const xs = entities.x.data
    const zs = entities.z.data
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
    return entities.removals === this.removalsAtSort ? count : this.keepLiving(found, count)
  }

  private keepLiving(found: Int32Array, count: number): number {
    let kept = 0
    for (let at = 0; at < count; at++) {
      const entity = found[at] ?? NOBODY
      if (this.sim.entities.isAlive(entity)) found[kept++] = entity
    }
    return kept
  }

  /** A counting sort that touches only the cells in use, so an empty world costs nothing. */
  private sort(): void {
    this.tally()
    const { members, starts, ends, sorted, cells } = this
    for (let at = 0, free = 0; at < this.count; at++) {
      const cell = cells[at] ?? 0
      let end = ends[cell] ?? 0
      if (end < 0) {
        const size = -end
        end = starts[cell] = free
        free += size
      }
      members[end] = sorted[at] ?? 0
      ends[cell] = end + 1
    }
    this.isStale = false
    this.removalsAtSort = this.sim.entities.removals
  }

  /** Lists who is in which cell, and leaves in `ends` how many each holds, as a negative number. */
  private tally(): void {
    const { entities } = this.sim
    const { starts, ends, columns, rows } = this
    for (let at = 0; at < this.count; at++) {
      const cell = this.cells[at] ?? 0
      starts[cell] = ends[cell] = 0
    }
    if (this.members.length < entities.rowCount) {
      this.members = new Int32Array(2 * entities.rowCount)
      this.found = this.members.slice()
      this.sorted = this.members.slice()
      this.cells = this.members.slice()
    }
    const { sorted, cells } = this
    const { slots } = entities.all
    const xs = entities.x.data
    const zs = entities.z.data
    let count = 0
    for (let at = 0; at < slots.length; at++) {
      const entity = slots[at] ?? 0
      if (!entities.isAlive(entity) || entities.scene.get(entity) !== this.scene) continue
      const cell = cellOf(zs[entity] ?? 0, rows) * columns + cellOf(xs[entity] ?? 0, columns)
      ends[cell] = (ends[cell] ?? 0) - 1
      sorted[count] = entity
      cells[count++] = cell
    }
    this.count = count
  }
}

const cellOf = (metres: number, cells: number) => clamp(metres / CELL_M, 0, cells - 1) | 0
