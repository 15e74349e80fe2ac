import { between, plus, times, type Point } from '#engine/mesh/affine'
import type { Coat, FacetWriter } from '#engine/mesh/facets'
import { scatter, stray } from '#engine/mesh/scatter'
import type { GroundCoat, Pattern } from './coats'
import { coatOf, SIDES, type Mesher } from './ground'
import { pointAt } from './relief'

// What is built and not grown: walls, and floors of planks or slabs.

/** Anticlockwise, as seen from outside. */
type Quad = readonly [Point, Point, Point, Point]

/** How pieces are laid on a face: in so many rows, each of pieces so many faces long. */
interface Bond {
  readonly rows: number
  readonly length: number
}

const FLOORS: Partial<Record<Pattern, Bond>> = {
  planks: { rows: 3, length: 3 },
  flagstones: { rows: 2, length: 0.75 },
}
const COURSES: Partial<Record<Pattern, Bond>> = {
  planks: { rows: 2, length: 3 },
  flagstones: { rows: 1, length: 0.75 },
  cracks: { rows: 1, length: 1 },
}
const JOINT = 0.02
const PROUD_M = 0.015

function addQuad(writer: FacetWriter, [a, b, c, d]: Quad, coat: Coat): void {
  writer.add([a, b, c], coat)
  writer.add([a, c, d], coat)
}

/** One face of a row of them: which it is along the row, and which row that is. */
interface Face {
  readonly quad: Quad
  readonly along: number
  readonly row: number
  readonly out: Point
}

/** Lays pieces over a face, with a joint between them. They run on from one face to the next. */
function addPieces(writer: FacetWriter, face: Face, bond: Bond, coat: GroundCoat): void {
  const [a, b, c, d] = face.quad
  const at = (u: number, v: number) =>
    plus(between(between(a, b, u), between(d, c, u), v), times(face.out, PROUD_M))
  for (let course = 0; course < bond.rows; course++) {
    const row = face.row * bond.rows + course
    const [v0, v1] = [course / bond.rows + JOINT, (course + 1) / bond.rows - JOINT]
    const shift = bond.length * ((row & 1) / 2 + 0.3 * scatter(row, 0, 31))
    const first = Math.floor((face.along + shift) / bond.length)
    for (let piece = first; piece * bond.length - shift < face.along + 1; piece++) {
      const start = piece * bond.length - shift - face.along
      const [u0, u1] = [Math.max(0, start + JOINT), Math.min(1, start + bond.length - JOINT)]
      if (u1 <= u0) continue
      const tone = between(coat.base, coat.mottled, scatter(piece, row, 32))
      const color = times(tone, 1.03 + 0.04 * stray(piece, row, 33))
      const quad: Quad = [at(u0, v0), at(u1, v0), at(u1, v1), at(u0, v1)]
      addQuad(writer, quad, { color, finish: coat.finish })
    }
  }
}

const UP: Point = [0, 1, 0]

function topOf({ relief }: Mesher, x: number, z: number): Quad {
  const { level } = relief.tile(x, z)
  const corner = (east: number, south: number) => pointAt(relief.corner(x + east, z + south), level)
  return [corner(0, 1), corner(1, 1), corner(1, 0), corner(0, 0)]
}

/** Planks or slabs over a tile, on a dark bed that shows in their joints. */
export function addFlooring(mesher: Mesher, x: number, z: number): void {
  const coat = coatOf(mesher.coats, mesher.relief.tile(x, z))
  const bond = FLOORS[coat.pattern]
  if (!bond) return
  const [a, b, c, d] = topOf(mesher, x, z)
  // Ground out of doors is uneven, and must not come through.
  const lift = (point: Point) =>
    plus(point, [0, mesher.relief.grid.indoors === undefined ? 0.04 : 0.005, 0])
  const quad: Quad = [lift(a), lift(b), lift(c), lift(d)]
  addQuad(mesher.writer, quad, { color: times(coat.mottled, 0.72), finish: coat.finish })
  addPieces(mesher.writer, { quad, along: x, row: -z, out: UP }, bond, coat)
}

/** A wall tile: plumb faces in courses, and a darker top, as a plan shows a wall that it cuts. */
export function addMasonry(mesher: Mesher, x: number, z: number): void {
  const { relief, coats, writer } = mesher
  const tile = relief.tile(x, z)
  const coat = coatOf(coats, tile)
  const { finish } = coat
  const bond = COURSES[coat.pattern]
  addQuad(writer, topOf(mesher, x, z), { color: coat.growth ?? times(coat.mottled, 0.62), finish })
  for (const { beside, left, right } of SIDES) {
    const foot = relief.tile(x + beside[0], z + beside[1]).level
    const from = relief.corner(x + left[0], z + left[1])
    const to = relief.corner(x + right[0], z + right[1])
    for (let level = foot; level < tile.level; level++) {
      const [low, high] = [level, level + 1]
      const quad: Quad = [
        pointAt(from, low),
        pointAt(to, low),
        pointAt(to, high),
        pointAt(from, high),
      ]
      const color = bond ? times(coat.mottled, 0.66) : level === foot ? coat.mottled : coat.base
      addQuad(writer, quad, { color, finish })
      const along = x * beside[1] - z * beside[0]
      const out: Point = [beside[0], 0, beside[1]]
      if (bond) addPieces(writer, { quad, along, row: level, out }, bond, coat)
    }
  }
}
