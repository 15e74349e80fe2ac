import { cross, dot, minus, type Point } from './affine'
import type { Triangle } from './figure'

export interface Ray {
  readonly from: Point
  readonly along: Point
}

/** How many lengths of `along` it is to the triangle, from either side, or Infinity for a miss. */
export function meetTriangle({ from, along }: Ray, [a, b, c]: Triangle): number {
  const [ab, ac, offset] = [minus(b, a), minus(c, a), minus(from, a)]
  const [p, q] = [cross(along, ac), cross(offset, ab)]
  const area = dot(ab, p)
  const [u, v, distance] = [dot(offset, p) / area, dot(along, q) / area, dot(ac, q) / area]
  return u >= 0 && v >= 0 && u + v <= 1 && distance >= 0 ? distance : Infinity
}

/** The same for an upright cylinder that stands on the origin. */
export function meetCylinder({ from, along }: Ray, radius: number, height: number): number {
  const [bottom, top] = [-from[1] / along[1], (height - from[1]) / along[1]]
  const flat = Math.max(along[0] * along[0] + along[2] * along[2], 1e-12)
  const nearest = -(from[0] * along[0] + from[2] * along[2]) / flat
  const [x, z] = [from[0] + along[0] * nearest, from[2] + along[2] * nearest]
  const half = Math.sqrt((radius * radius - x * x - z * z) / flat)
  const enters = Math.max(nearest - half, Math.min(bottom, top), 0)
  return enters <= Math.min(nearest + half, Math.max(bottom, top)) ? enters : Infinity
}
