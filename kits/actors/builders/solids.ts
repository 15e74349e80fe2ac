import { cos, sin, TAU } from '#engine/base/maths'
import { cross, dot, minus, plus, pointOf, times, unit, type Point } from '#engine/mesh/affine'
import { normalOf } from '#engine/mesh/facets'
import type { Triangle } from '#engine/mesh/figure'
import type { Part } from '../parts'

type Ring = readonly Point[]
type Rows = readonly (readonly number[])[]

export const flipped = ([a, b, c]: Triangle): Triangle => [a, c, b]

function fan([first, ...rest]: Ring): Triangle[] {
  return rest.flatMap((corner, at): Triangle[] => {
    const next = rest[at + 1]
    return first && next ? [[first, corner, next]] : []
  })
}

function band(lower: Ring, upper: Ring): Triangle[] {
  return lower.flatMap((a, at): Triangle[] => {
    const next = (at + 1) % lower.length
    const [b, c, d] = [lower[next], upper[next], upper[at]]
    if (!b || !c || !d) return []
    return [
      [a, b, c],
      [a, c, d],
    ]
  })
}

export const volumeOf = (triangles: readonly Triangle[]): number =>
  triangles.reduce((sum, [a, b, c]) => sum + dot(a, cross(b, c)) / 6, 0)

/** A closed skin over rings of equal length. It faces outward whichever way they were written. */
function loft(rings: readonly Ring[]): Triangle[] {
  const skin = [
    ...fan(rings[0] ?? []).map(flipped),
    ...rings.slice(1).flatMap((ring, at) => band(rings[at] ?? [], ring)),
    ...fan(rings.at(-1) ?? []),
  ].filter((triangle) => normalOf(triangle).some((part) => part !== 0))
  return volumeOf(skin) < 0 ? skin.map(flipped) : skin
}

const ring = (centre: Point, across: Point, along: Point, sides: number): Ring =>
  Array.from({ length: sides }, (_, side) => {
    const angle = (TAU * (side + 0.5)) / sides
    return plus(centre, plus(times(across, cos(angle)), times(along, sin(angle))))
  })

function box([length, height, width]: Point, [topLength = 1, topWidth = 1]: readonly number[]) {
  const face = (x: number, y: number, z: number): Ring => [
    [x, y, z],
    [x, y, -z],
    [-x, y, -z],
    [-x, y, z],
  ]
  return loft([
    face(length / 2, -height / 2, width / 2),
    face((length * topLength) / 2, height / 2, (width * topWidth) / 2),
  ])
}

export const lathe = (ringsM: Rows, sides: number) =>
  loft(ringsM.map(([radius = 0, y = 0]) => ring([0, y, 0], [radius, 0, 0], [0, 0, radius], sides)))

export function tube(pathM: Rows, sides: number): Triangle[] {
  const points = pathM.map(pointOf)
  let side: Point | undefined
  const rings = points.map((point, at) => {
    const heading = unit(minus(points[at + 1] ?? point, points[at - 1] ?? point))
    // Each ring starts from the one before, so that the tube does not twist at a bend.
    side ??= Math.abs(heading[2]) < 0.8 ? [0, 0, 1] : [1, 0, 0]
    const up = unit(cross(heading, side))
    side = cross(up, heading)
    const radius = pathM[at]?.[3] ?? 0
    return ring(point, times(side, radius), times(up, radius), sides)
  })
  return loft(rings)
}

const slab = (outlineM: Rows, thickM: number) =>
  loft([-thickM / 2, thickM / 2].map((z) => outlineM.map(([x = 0, y = 0]): Point => [x, y, z])))

function icosahedron(): Triangle[] {
  const belt = (y: number, turn: number) =>
    Array.from({ length: 5 }, (_, at) => {
      const angle = (TAU * (at + turn)) / 5
      return unit([2 * cos(angle), y, 2 * sin(angle)])
    })
  const pole = (y: number) => Array.from({ length: 5 }, (): Point => [0, y, 0])
  return loft([pole(-1), belt(-1, 0), belt(1, -0.5), pole(1)])
}

function quartered([a, b, c]: Triangle): Triangle[] {
  const [ab, bc, ca] = [unit(plus(a, b)), unit(plus(b, c)), unit(plus(c, a))]
  return [
    [a, ab, ca],
    [ab, b, bc],
    [ca, bc, c],
    [ab, bc, ca],
  ]
}

export const moved = (triangles: readonly Triangle[], move: (corner: Point) => Point): Triangle[] =>
  triangles.map(([a, b, c]) => [move(a), move(b), move(c)])

export function ball([length, height, width]: Point, fine = false): Triangle[] {
  const round = fine ? icosahedron().flatMap(quartered) : icosahedron()
  return moved(round, ([x, y, z]) => [(x * length) / 2, (y * height) / 2, (z * width) / 2])
}

/** A part's triangles about its own origin. */
export function solidOf(part: Part): Triangle[] {
  switch (part.shape) {
    case 'box':
      return box(pointOf(part.sizeM), part.taper)
    case 'ball':
      return ball(pointOf(part.sizeM), part.fine)
    case 'lathe':
      return lathe(part.ringsM, part.sides)
    case 'tube':
      return tube(part.pathM, part.sides)
    case 'slab':
      return slab(part.outlineM, part.thickM)
  }
}

/** No fewer triangles than `solidOf` gives, worked out without building any. */
export function mostTrisIn(part: Part): number {
  switch (part.shape) {
    case 'box':
      return 12
    case 'ball':
      return part.fine ? 80 : 20
    case 'lathe':
      return 2 * part.sides * part.ringsM.length
    case 'tube':
      return 2 * part.sides * part.pathM.length
    case 'slab':
      return 4 * part.outlineM.length
  }
}
