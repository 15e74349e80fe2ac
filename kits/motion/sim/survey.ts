import type { Entity } from '#engine/expr/value'
import type { Group } from '#engine/sim/group'

/** One that is wider or faster than this is an outlier. */
const USUAL_M = 0.6
/** So few are quicker to look at one by one than to seek in the index. */
const FEW = 8

/** How far some bodies reach in this tick, so that one giant or one bolt widens nobody's search. */
export class Survey {
  /** Those to look at one by one: the first `count` of these. */
  readonly apart = new Int32Array(FEW)
  count = 0
  /** The furthest that any of the rest reaches, or -1 if there is no other. */
  reachM = -1
  /** By slot, 1 for each of that rest, who are to be sought in the index. */
  sought = new Uint8Array(0)

  constructor(private readonly groups: readonly Group[]) {}

  /** `reaches` is by slot: a body's radius and the length of its move, or -1. */
  take(reaches: Float64Array): void {
    if (this.sought.length < reaches.length) this.sought = new Uint8Array(reaches.length)
    if (!this.split(reaches, this.size <= FEW ? -1 : USUAL_M)) this.split(reaches, Infinity)
  }

  /** Whether all but a few are of one group, which is more than a few. */
  isNearlyAll(group: Group): boolean {
    return group.count > FEW && this.size - group.count <= FEW
  }

  private get size(): number {
    return this.groups.reduce((sum, { count }) => sum + count, 0)
  }

  private isApart(entity: Entity): boolean {
    for (let at = 0; at < this.count; at++) if (this.apart[at] === entity) return true
    return false
  }

  /** Says whether few enough reach past a limit. */
  private split(reaches: Float64Array, limitM: number): boolean {
    this.count = 0
    this.reachM = -1
    this.sought.fill(0)
    for (const { slots } of this.groups) {
      for (let at = 0; at < slots.length; at++) {
        const entity = slots[at] ?? 0
        const reachM = reaches[entity] ?? -1
        if (reachM < 0) continue
        if (reachM <= limitM) {
          if (reachM > this.reachM) this.reachM = reachM
          this.sought[entity] = 1
        } else if (this.isApart(entity)) continue
        else if (this.count === FEW) return false
        else this.apart[this.count++] = entity
      }
    }
    return true
  }
}
