import { clamp, hypot } from '../base/maths'
import type { Sheet, SheetFrame } from '../media/sheet'
import type { Point } from './affine'
import { FacetWriter, type Facets, type Finish } from './facets'
import type { Detail, Figure, Piece, Triangle } from './figure'
import { RISE } from './raster'
import type { Rgb } from './rgb'
import { stray } from './scatter'

/** A Figure in its colours. */
export interface Mesh {
  readonly figure: Figure
  readonly paint: Paint
  readonly variants: readonly Facets[]
  /** The upright cylinder that holds it at rest. */
  readonly heightM: number
  readonly radiusM: number
  /** Whether most of it sways in the wind, which blows toward +X. */
  readonly leans: boolean
  /** An artist's frames, which a flat game draws in place of facets. */
  readonly sheet?: Sheet
}

export type Paint = (piece: Piece) => { readonly color: Rgb; readonly finish: Finish }

/** Things darken toward the ground over this height, which seats them on it. */
const FOOT_M = 0.45
/** What is this high sways fully. */
const SWAY_M = 3

const atCorners = ([a, b, c]: Triangle, read: (heightM: number) => number): Point => [
  read(a[1]),
  read(b[1]),
  read(c[1]),
]

function facetsOf(pieces: readonly Piece[], paint: Paint): Facets {
  const writer = new FacetWriter()
  for (const [index, piece] of pieces.entries()) {
    const { color, finish } = paint(piece)
    for (const [facet, triangle] of piece.triangles.entries()) {
      const grain = 1 + 0.2 * finish.grain * stray(index, facet)
      const seated = (y: number) => (finish.glow ? 1 : 0.8 + 0.2 * clamp(y / FOOT_M, 0, 1))
      const shades = atCorners(triangle, (y) => grain * seated(y))
      const sways = atCorners(triangle, (y) => Math.sqrt(Math.max(0, y / SWAY_M)))
      writer.add(triangle, { color, finish, shades, sways, joint: piece.joint, shown: piece.shown })
    }
  }
  return writer.done()
}

function detailed(facets: Facets, { colors, normals, skin, texture }: Detail): Facets {
  for (let corner = 0; 4 * corner < colors.length; corner++) {
    const at = 4 * corner
    for (const axis of [0, 1, 2]) {
      facets.colors[at + axis] = (facets.colors[at + axis] ?? 0) * (colors[at + axis] ?? 1)
      facets.normals[at + axis] = Math.round(127 * (normals[3 * corner + axis] ?? 0))
    }
    facets.finishes[at + 1] = Math.max(facets.finishes[at + 1] ?? 0, 255 * (colors[at + 3] ?? 0))
  }
  return { ...facets, skin, texture }
}

export function paintFigure(figure: Figure, paint: Paint): Mesh {
  const corners = figure.variants.flat().flatMap((piece) => piece.triangles.flat())
  const pieces = figure.variants[0] ?? []
  return {
    leans: 2 * pieces.filter((piece) => paint(piece).finish.sway > 0).length > pieces.length,
    figure,
    paint,
    variants: figure.variants
      .map((variant) => facetsOf(variant, paint))
      .map((facets) => (figure.detail ? detailed(facets, figure.detail) : facets)),
    heightM: corners.reduce((most, [, y]) => Math.max(most, y), 0),
    radiusM: corners.reduce((most, [x, , z]) => Math.max(most, hypot(x, z)), 0),
  }
}

/** A mesh with no facets, which takes the room that a sheet's frames do. */
export function meshOfSheet(empty: Mesh, sheet: Sheet): Mesh {
  const frames = [...sheet.poses.values()].flat(2)
  const mostM = (read: (frame: SheetFrame) => number) =>
    frames.reduce((px, frame) => Math.max(px, read(frame)), 0) / sheet.pixelsPerM
  return {
    ...empty,
    sheet,
    heightM: mostM(({ feetY }) => feetY) / RISE,
    radiusM: mostM(({ feetX, pixels }) => Math.max(feetX, pixels.width - feetX)),
  }
}
