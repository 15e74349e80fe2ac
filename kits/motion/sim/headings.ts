import { cos, sin } from '#engine/base/maths'
import type { Entity } from '#engine/expr/value'
import type { Entities } from '#engine/sim/entities'

/** Remembers the sine and cosine of each facing, since most stay the same from tick to tick. */
export class Headings {
  /** The way that the entity last looked at faces. */
  east = 1
  south = 0
  /** Three numbers a slot: a facing, its cosine and its sine. */
  private known = new Float64Array(0)

  constructor(private readonly entities: Entities) {}

  look(entity: Entity): void {
    const at = entity * 3
    if (at >= this.known.length) this.known = new Float64Array(at * 2 + 3).fill(NaN)
    const { known } = this
    const facing = this.entities.facing.get(entity)
    if (known[at] !== facing) {
      known[at] = facing
      known[at + 1] = cos(facing) + 0
      known[at + 2] = sin(facing) + 0
    }
    this.east = known[at + 1] ?? 1
    this.south = known[at + 2] ?? 0
  }
}
