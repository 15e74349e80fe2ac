import type { Point } from '#engine/mesh/affine'
import type { Triangle } from '#engine/mesh/figure'

export const NOTHING = -1

/** Further than this from its feet, in pixels, a sprite is cut off. */
const REACH_PX = 512

/** A rectangle of whole pixels. */
export interface Box {
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
}

/** What holds the x and y of all the corners, with a pixel to spare on each side. */
export function boxOf(triangles: readonly Triangle[]): Box {
  let [left, top, right, bottom] = [0, 0, 0, 0]
  for (const triangle of triangles) {
    for (const [x, y] of triangle) {
      left = Math.min(left, Math.max(-REACH_PX, Math.floor(x)))
      top = Math.min(top, Math.max(-REACH_PX, Math.floor(y)))
      right = Math.max(right, Math.min(REACH_PX, Math.ceil(x)))
      bottom = Math.max(bottom, Math.min(REACH_PX, Math.ceil(y)))
    }
  }
  return { left: left - 1, top: top - 1, width: right - left + 2, height: bottom - top + 2 }
}

/** Twice the area of a triangle in x and y, with a sign for which way round it goes. */
const turn = (a: Point, b: Point, x: number, y: number) =>
  (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0])

/** How much each corner of a triangle counts at a point. Outside it, one is below 0. */
export function weightsIn([a, b, c]: Triangle, x: number, y: number): Point {
  const area = turn(a, b, c[0], c[1])
  return [turn(b, c, x, y) / area, turn(c, a, x, y) / area, turn(a, b, x, y) / area]
}

/** So that a sample on the edge between two triangles does not fall through both. */
const SLACK = -1e-9

/**
 * The nearest triangle at each of `fine` × `fine` samples a pixel. A corner is x and y in pixels,
 * and then its nearness.
 */
export class Depths {
  readonly across: number
  readonly nearest: Int32Array
  readonly nearness: Float32Array

  constructor(
    readonly box: Box,
    readonly fine: number,
  ) {
    this.across = box.width * fine
    this.nearest = new Int32Array(this.across * box.height * fine).fill(NOTHING)
    this.nearness = new Float32Array(this.nearest.length).fill(-Infinity)
  }

  /** `keeps` may refuse a sample, by the weights of the second and third corner. */
  add(index: number, [a, b, c]: Triangle, keeps: (u: number, v: number) => boolean): void {
    const { box, fine, across, nearest, nearness } = this
    const area = turn(a, b, c[0], c[1])
    if (Math.abs(area) < 1e-9) return
    const span = (axis: 0 | 1, from: number, size: number) => {
      const low = (Math.min(a[axis], b[axis], c[axis]) - from) * fine
      const high = (Math.max(a[axis], b[axis], c[axis]) - from) * fine
      return [Math.max(0, Math.floor(low)), Math.min(size * fine, Math.ceil(high))] as const
    }
    const [firstColumn, endColumn] = span(0, box.left, box.width)
    const [firstRow, endRow] = span(1, box.top, box.height)
    for (let row = firstRow; row < endRow; row++) {
      const y = box.top + (row + 0.5) / fine
      for (let column = firstColumn; column < endColumn; column++) {
        const x = box.left + (column + 0.5) / fine
        const u = turn(c, a, x, y) / area
        const v = turn(a, b, x, y) / area
        if (u < SLACK || v < SLACK || 1 - u - v < SLACK) continue
        const near = a[2] + u * (b[2] - a[2]) + v * (c[2] - a[2])
        const at = row * across + column
        if (near <= (nearness[at] ?? 0) || !keeps(u, v)) continue
        nearness[at] = near
        nearest[at] = index
      }
    }
  }

  /** Where a sample is, in pixels. */
  placeOf(sample: number): readonly [x: number, y: number] {
    const { box, fine, across } = this
    const [column, row] = [sample % across, Math.floor(sample / across)]
    return [box.left + (column + 0.5) / fine, box.top + (row + 0.5) / fine]
  }

  /** The nearness of whatever is nearest at a point. */
  nearnessAt(x: number, y: number): number {
    const { box, fine, across } = this
    const [column, row] = [Math.floor((x - box.left) * fine), Math.floor((y - box.top) * fine)]
    return this.nearness[row * across + column] ?? -Infinity
  }
}
