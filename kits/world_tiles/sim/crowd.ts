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
  private readonly first: Int32Array
  private next = new Int32Array(0)
  private usedCells = new Int32Array(0)
  private used = 0
  private isStale = true
  private removalsAtSort = 0

  constructor(
    private readonly sim: Sim,
    readonly scene: string,
    { width, depth }: Grid,
  ) {
    this.columns = Math.ceil(width / CELL_M)
    this.rows = Math.ceil(depth / CELL_M)
    this.first = new Int32Array(this.columns * this.rows).fill(NOBODY)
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
    const { first, next, columns, rows } = this
    const found = into ?? this.found
    const xs = entities.x.data
    const zs = entities.z.data
    const left = cellOf(x - radiusM, columns)
    const right = cellOf(x + radiusM, columns)
    const bottom = cellOf(z + radiusM, rows)
    let count = 0
    for (let row = cellOf(z - radiusM, rows); row <= bottom; row++) {
      for (let cell = row * columns + left; cell <= row * columns + right; cell++) {
        for (let entity = first[cell] ?? NOBODY; entity >= 0; entity = next[entity] ?? NOBODY) {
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

  sort(): void {
    const { entities } = this.sim
    const { first, columns, rows } = this
    while (this.used > 0) first[this.usedCells[--this.used] ?? 0] = NOBODY
    if (this.next.length < entities.rowCount) {
      this.next = new Int32Array(2 * entities.rowCount)
      this.found = this.next.slice()
      this.usedCells = this.next.slice()
    }
    const { slots } = entities.all
    for (let at = slots.length - 1; at >= 0; at--) {
      const entity = slots[at] ?? 0
      if (!entities.isAlive(entity) || entities.scene.get(entity) !== this.scene) continue
      const cell =
        cellOf(entities.z.get(entity), rows) * columns + cellOf(entities.x.get(entity), columns)
      this.next[entity] = first[cell] ?? NOBODY
      first[cell] = entity
      this.usedCells[this.used++] = cell
    }
    this.isStale = false
    this.removalsAtSort = entities.removals
  }
}

const cellOf = (metres: number, cells: number) => clamp(metres / CELL_M, 0, cells - 1) | 0
