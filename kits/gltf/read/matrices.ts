import { MathUtils, type mat4, type vec3, type vec4 } from '@gltf-transform/core'
import {
  apply,
  cross,
  dot,
  IDENTITY,
  times,
  unit,
  type Affine,
  type Point,
} from '#engine/mesh/affine'

/** glTF writes its matrices column by column. */
export function fromColumns(numbers: ArrayLike<number>): Affine {
  const row = (at: number) =>
    [numbers[at] ?? 0, numbers[at + 4] ?? 0, numbers[at + 8] ?? 0, numbers[at + 12] ?? 0] as const
  return [row(0), row(1), row(2)]
}

export interface Placing {
  readonly translation: vec3
  readonly rotation: vec4
  readonly scale: vec3
}

export function fromPlacing({ translation, rotation, scale }: Placing): Affine {
  const columns: mat4 = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  return fromColumns(MathUtils.compose(translation, rotation, scale, columns))
}

const linear = ([x, y, z]: Affine[0]): Point => [x, y, z]

/** Below zero, it turns a mesh inside out. */
export const determinant = ([p, q, r]: Affine): number =>
  dot(linear(p), cross(linear(q), linear(r)))

function cofactors([p, q, r]: Affine): readonly [Point, Point, Point] {
  const [a, b, c] = [linear(p), linear(q), linear(r)]
  return [cross(b, c), cross(c, a), cross(a, b)]
}

/** What squashes all to nothing cannot be undone, and gives the identity. */
export function inverse(matrix: Affine): Affine {
  const volume = determinant(matrix)
  if (volume === 0) return IDENTITY
  const [a, b, c] = cofactors(matrix)
  const move = apply(matrix, [0, 0, 0])
  const row = (axis: 0 | 1 | 2) => {
    const turn = times([a[axis], b[axis], c[axis]], 1 / volume)
    return [...turn, -dot(turn, move)] as const
  }
  return [row(0), row(1), row(2)]
}

export function turnedNormal(matrix: Affine, normal: Point): Point {
  const [a, b, c] = cofactors(matrix)
  const turned: Point = [dot(a, normal), dot(b, normal), dot(c, normal)]
  return unit(times(turned, Math.sign(determinant(matrix))))
}
