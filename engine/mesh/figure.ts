import type { Pose } from '../surface/surface'
import type { Affine, Point } from './affine'
import type { Skin } from './skin'
import type { Texture } from './texture'

/** Its corners go anticlockwise, seen from outside. */
export type Triangle = readonly [Point, Point, Point]

/** Triangles that are coloured alike and move together. */
export interface Piece {
  readonly triangles: readonly Triangle[]
  /** A palette slot and a material, by name: a Figure does not change with the Style. */
  readonly color: string | undefined
  readonly material?: string | undefined
  /** An index into the Figure's joints, or -1. */
  readonly joint: number
  readonly shown: 'always' | 'lit' | 'unlit'
}

export const MOST_JOINTS = 32

interface Joint {
  /** The index of an earlier joint, or -1. */
  readonly parent: number
  readonly pivot: Point
}

export interface Bend {
  readonly move: Point
  readonly turnDeg: Point
  readonly scale: Point
  /** An imported joint's whole change from rest, in place of the other three. */
  readonly matrix?: Affine | undefined
}

/** A bend for each joint. */
export type Stance = readonly Bend[]

export interface Clip {
  readonly cycleSec?: number | undefined
  /** In order of `share`. */
  readonly keys: readonly { readonly share: number; readonly stance: Stance }[]
}

export interface Rig {
  readonly joints: readonly Joint[]
  readonly clips: { readonly [Name in Pose]?: Clip }
}

/** What an imported Figure has for each corner of its one take, beside its place. */
export interface Detail {
  /** Red, green and blue, which multiply the piece's colour, and how much it glows. */
  readonly colors: Float32Array
  readonly normals: Float32Array
  readonly skin: Skin
  readonly texture: Texture
}

/** What a mesh builder makes: plain data, the same to the bit on every engine. */
export interface Figure extends Rig {
  /** One take or more. */
  readonly variants: readonly (readonly Piece[])[]
  readonly detail?: Detail
}

/** What the heaviest take of a Figure costs to draw, in the terms of a Model's `budget`. */
export const costOf = ({ variants }: Figure): { tris: number; draws: number } => ({
  tris: Math.max(
    ...variants.map((pieces) => pieces.reduce((sum, piece) => sum + piece.triangles.length, 0)),
  ),
  draws: variants.length,
})
