import type { Entities } from '#engine/sim/entities'
import { sizeOf, type Group } from '#engine/sim/group'
import { Cells, type Circle } from '../../world_tiles/sim/cells'
import type { Grid } from '../../world_tiles/terrain'

/** One that is wider or faster than this is an outlier. */
const USUAL_M = 0.6
/** So few are quicker to look at one by one than to seek in an index. */
const FEW = 8

/**
 * Where the bodies that some feel are in this tick, and how far they reach. The index holds them
 * alone, so a volley is not slowed by its own shots, and one giant or bolt widens nobody's search.
 */
export class Survey {
  /** What the last `gather` found. */
  found = new Int32Array(0)
  /** Those who feel them. */
  readonly feelers: Group[] = []
  /** The outliers, who are in every answer: the first `apartCount` of these. */
  private readonly apart = new Int32Array(FEW)
  private apartCount = 0
  /** The others, and the furthest that any of them reaches. */
  private rest = new Int32Array(0)
  private restCount = 0
  private restM = 0
  /** By slot, 1 for each that has been listed, since one may have two of the tags. */
  private listed = new Uint8Array(0)
  private cells: Cells | undefined = undefined
  private isIndexed = false
  private readonly circle = { x: 0, z: 0, radiusM: 0 }

  constructor(
    private readonly entities: Entities,
    private readonly groups: readonly Group[],
  ) {}

  /** `reaches` is by slot: a body's radius and the length of its move, or -1. */
  take(reaches: Float64Array, grid: Grid): void {
    if (this.listed.length < reaches.length) {
      this.listed = new Uint8Array(reaches.length)
      this.rest = new Int32Array(reaches.length)
      this.found = this.rest.slice()
    }
    if (!this.split(reaches, USUAL_M)) this.split(reaches, Infinity)
    this.isIndexed = this.restCount > FEW && sizeOf(this.feelers) > FEW
    if (!this.isIndexed) return
    if (this.cells?.grid !== grid) this.cells = new Cells(this.entities, grid)
    this.cells.sort(this.rest, this.restCount)
  }

  /** Fills the start of `found` with all who may reach into a circle, and returns how many. */
  gather(around: Circle): number {
    const { circle, found, cells } = this
    circle.x = around.x
    circle.z = around.z
    circle.radiusM = around.radiusM + this.restM
    let count = cells && this.isIndexed ? cells.gather(circle, found) : this.scan()
    for (let at = 0; at < this.apartCount; at++) found[count++] = this.apart[at] ?? 0
    return count
  }

  /** Whether all but a few are of one group, which is more than a few. */
  isNearlyAll(group: Group): boolean {
    return group.count > FEW && sizeOf(this.groups) - group.count <= FEW
  }

  private scan(): number {
    const { rest, restCount, found } = this
    const { x, z, radiusM } = this.circle
    const xs = this.entities.x.data
    const zs = this.entities.z.data
    let count = 0
    for (let at = 0; at < restCount; at++) {
      const entity = rest[at] ?? 0
      const east = (xs[entity] ?? 0) - x
      const south = (zs[entity] ?? 0) - z
      if (east * east + south * south <= radiusM * radiusM) found[count++] = entity
    }
    return count
  }

  /** Says whether few enough reach past a limit. */
  private split(reaches: Float64Array, limitM: number): boolean {
    const { listed, rest } = this
    let restCount = 0
    let restM = 0
    this.apartCount = 0
    listed.fill(0)
    for (const { slots } of this.groups) {
      for (let at = 0; at < slots.length; at++) {
        const entity = slots[at] ?? 0
        const reachM = reaches[entity] ?? -1
        if (reachM < 0 || listed[entity] === 1) continue
        listed[entity] = 1
        if (reachM <= limitM) {
          if (reachM > restM) restM = reachM
          rest[restCount++] = entity
        } else if (this.apartCount === FEW) return false
        else this.apart[this.apartCount++] = entity
      }
    }
    this.restCount = restCount
    this.restM = restM
    return true
  }
}
