import { cos, radians, sin } from '../base/maths'

export type Point = readonly [x: number, y: number, z: number]

type Row = readonly [number, number, number, number]

/** A turn, a stretch and a move, as three rows. */
export type Affine = readonly [Row, Row, Row]

export const IDENTITY: Affine = [
  [1, 0, 0, 0],
  [0, 1, 0, 0],
  [0, 0, 1, 0],
]

/** The first three numbers of a list from a document. */
export const pointOf = ([x = 0, y = 0, z = 0]: readonly number[]): Point => [x, y, z]

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
export const times = (a: Point, by: number): Point => [a[0] * by, a[1] * by, a[2] * by]
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
export const unit = (a: Point): Point => times(a, 1 / (Math.sqrt(dot(a, a)) || 1))

export const cross = (a: Point, b: Point): Point => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
]

export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
  a[2] + (b[2] - a[2]) * share,
]

/** Stretches, then rolls about X, pitches about Z and yaws about Y, then moves. */
export function affine(move: Point, turnDeg: Point = [0, 0, 0], scale: Point = [1, 1, 1]): Affine {
  const [roll, yaw, pitch] = [radians(turnDeg[0]), radians(turnDeg[1]), radians(turnDeg[2])]
  const [sx, cx, sy, cy, sz, cz] = [
    sin(roll),
    cos(roll),
    sin(yaw),
    cos(yaw),
    sin(pitch),
    cos(pitch),
  ]
  const [a, b, c] = scale
  return [
    [cy * cz * a, (sy * sx - cy * sz * cx) * b, (cy * sz * sx + sy * cx) * c, move[0]],
    [sz * a, cz * cx * b, -cz * sx * c, move[1]],
    [-sy * cz * a, (sy * sz * cx + cy * sx) * b, (cy * cx - sy * sz * sx) * c, move[2]],
  ]
}

/** Does `inner`, then `outer`. */
export function compose(outer: Affine, [p, q, r]: Affine): Affine {
  const row = ([x, y, z, w]: Row): Row => [
    x * p[0] + y * q[0] + z * r[0],
    x * p[1] + y * q[1] + z * r[1],
    x * p[2] + y * q[2] + z * r[2],
    x * p[3] + y * q[3] + z * r[3] + w,
  ]
  return [row(outer[0]), row(outer[1]), row(outer[2])]
}

/** Mixes number by number, which is good for two that are nearly alike. */
export function partway(from: Affine, to: Affine, share: number): Affine {
  const row = (a: Row, b: Row): Row => [
    a[0] + (b[0] - a[0]) * share,
    a[1] + (b[1] - a[1]) * share,
    a[2] + (b[2] - a[2]) * share,
    a[3] + (b[3] - a[3]) * share,
  ]
  return [row(from[0], to[0]), row(from[1], to[1]), row(from[2], to[2])]
}

export const apply = ([p, q, r]: Affine, [x, y, z]: Point): Point => [
  p[0] * x + p[1] * y + p[2] * z + p[3],
  q[0] * x + q[1] * y + q[2] * z + q[3],
  r[0] * x + r[1] * y + r[2] * z + r[3],
]
