import { lerp, wrapAngle } from '../base/maths'
import type { Vec3 } from '../base/vec3'
import type { Rows, Surface } from '../surface/surface'
import type { Land } from './view'

export interface Placing extends Vec3 {
  readonly facing: number
}

/** A body that moves further than this in one tick was put there, and is not drawn on the way. */
const LEAP_M = 3

export const LEVEL_GROUND: Land = {
  middle: [0, 0, 0],
  lowestM: 0,
  highestM: 0,
  topAt: () => 0,
  footing: (_x, y) => y,
}

/** A moment between the tick before and this one. */
export class Frame {
  readonly timeSec: number

  constructor(
    readonly surface: Surface,
    readonly alpha: number,
    readonly land: Land,
  ) {
    this.timeSec = (surface.tick - 1 + alpha) / surface.tickHz
  }

  /** Where a body is drawn. */
  place(row: number): Placing {
    const { rows, before } = this.surface
    const to = this.placeIn(rows, row)
    if (this.alpha === 1 || before.generation[row] !== rows.generation[row]) return to
    const from = this.placeIn(before, row)
    if (Math.hypot(to.x - from.x, to.z - from.z) > LEAP_M) return to
    return {
      x: lerp(from.x, to.x, this.alpha),
      y: lerp(from.y, to.y, this.alpha),
      z: lerp(from.z, to.z, this.alpha),
      facing: from.facing + wrapAngle(to.facing - from.facing) * this.alpha,
    }
  }

  private placeIn(rows: Rows, row: number): Placing {
    const [x, y, z] = positionIn(rows, row)
    return { x, y: this.land.footing(x, y, z), z, facing: rows.facing[row] ?? 0 }
  }
}

export const positionIn = (rows: Rows, row: number) =>
  [rows.x[row] ?? 0, rows.y[row] ?? 0, rows.z[row] ?? 0] as const
