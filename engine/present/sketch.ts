import type { Vec3 } from '../base/vec3'
import type { Affine } from '../mesh/affine'
import type { Facets } from '../mesh/facets'
import type { Mesh } from '../mesh/mesh'
import type { Ink, Raster, Sprite } from '../mesh/raster'
import type { Rgb } from '../mesh/rgb'
import type { Daylight, Pose } from '../surface/surface'
import type { Lens } from './lens'
import type { Style } from './look'

/** What a body is doing, how far through that it is, and the time by its own clock. */
export interface Acting {
  readonly pose: Pose
  readonly share: number
  readonly timeSec: number
}

/** A Model somewhere in the world. */
export interface Thing extends Vec3 {
  /** An entity's id, or `prop:` and a prop's. */
  readonly id: string
  /** Whether a click can land on it. */
  readonly picks: boolean
  readonly mesh: Mesh
  readonly variant: number
  readonly facing: number
  readonly scale: number
  readonly shade?: number
  /** What its colours are multiplied by. */
  readonly tint?: Rgb | undefined
  readonly joints?: readonly Affine[] | undefined
  readonly attention?: number
  readonly lit?: boolean
  /** How far its glowing parts have gone out, from 0 to 1. */
  readonly spent?: number
  readonly acting?: Acting
  /** The radius of the ground that a body stands on. */
  readonly footM?: number | undefined
  /** As a sprite: whether east and west change places, and whether its footprint keeps its depth. */
  readonly mirrored?: boolean
  readonly squared?: boolean
  squash?: number
  flash?: { readonly color: Rgb; readonly share: number }
}

/** Water deeper than this hides its bed. */
export const CLEAR_M = 0.9

export interface Water {
  /** x, y and z for each corner of each triangle. */
  readonly positions: Float32Array
  /** Red, green, blue and a spare byte. */
  readonly colors: Uint8ClampedArray
  /** In metres: how deep it is, and how far breakers have yet to roll. */
  readonly shores: Float32Array
  readonly foam: Rgb
}

/** A piece of the ground, in world coordinates. While it is the same object, it is unchanged. */
export interface Patch {
  readonly facets: Facets
  /** How many corners of the facets, from the first, belong to triangles that cast a shadow. */
  readonly castingCorners: number
  readonly water?: Water | undefined
  /** The box that holds it. */
  readonly low: Vec3
  readonly high: Vec3
}

/** A plot's `shores` count this many to a pixel, up to OPEN_WATER. */
export const SHORE_STEPS = 8
export const OPEN_WATER = 96

/** How many are kept: enough for the whole of a Map that is 256 tiles square, and the sea round it. */
export const MOST_PLOTS = 160

/** A piece of a flat world's ground, from the tile at `left` and `top`. */
export interface Plot extends Raster {
  readonly left: number
  readonly top: number
  /** For each pixel: how far it is from the shore, or 0 on land. Left out, it is all land. */
  readonly shores?: Uint8Array | undefined
  readonly foam: Ink
}

export interface Standee {
  readonly thing: Thing
  readonly sprite: Sprite
}

/** A disc or a wedge of colour that lies on the ground. */
export interface Mark {
  readonly at: Vec3
  readonly radiusM: number
  readonly facing?: number
  readonly halfAngle?: number
  readonly color: Rgb
  /** How strong its outline is, and its inside. */
  readonly rim: number
  readonly wash: number
  /** How far out from the centre it is filled in solid, from 0 to 1. */
  readonly filled?: number
}

export const SPARK_LOOKS = ['chip', 'spark', 'puff', 'halo', 'dot', 'gauge'] as const

/** A small shape that faces the camera. A `dot` and a `gauge` show through everything. */
export interface Spark extends Vec3 {
  readonly look: (typeof SPARK_LOOKS)[number]
  readonly sizeM: number
  readonly color: Rgb
  readonly opacity: number
  /** How full a gauge is, or how far round any other is turned, from 0 to 1. */
  readonly share?: number
}

/** A ray of light, brightest along its middle. */
export interface Shaft {
  readonly from: Vec3
  readonly to: Vec3
  readonly radiusM: number
  readonly color: Rgb
  /** Above 0, and up to 1. */
  readonly power: number
}

/** A picture that lies on the ground, unlit, north up. While it is the same object, it is unchanged. */
export interface Shading {
  /** The x and z of its north-west corner. */
  readonly left: number
  readonly top: number
  /** How much ground one of its pixels covers. */
  readonly cellM: number
  readonly width: number
  readonly height: number
  readonly rgba: Uint8ClampedArray
  /** It is a drawing, to be smoothed, and not squares of colour. */
  readonly isFine?: boolean
}

/** The player comes first, so is always among them. */
export const MOST_REVEALED = 4

export interface Lamp extends Vec3 {
  readonly radiusM: number
  readonly tone: 'warm' | 'cold'
}

/**
 * One picture as plain data: what views make, and all that a profile is told. In a flat picture, a
 * height is above the ground.
 */
export interface Sketch {
  readonly style: Style
  readonly timeSec: number
  readonly daylight: Daylight
  lens: Lens
  /** The feet of the bodies that must show through whatever stands before them, if any must. */
  readonly revealed: Vec3[]
  readonly lamps: readonly Lamp[]
  readonly patches: Patch[]
  readonly things: Thing[]
  /** A flat picture has plots for patches, and each of its things as a sprite, the hindmost first. */
  readonly plots: Plot[]
  standees: readonly Standee[]
  readonly marks: Mark[]
  readonly sparks: Spark[]
  readonly beams: Shaft[]
  shading?: Shading | undefined
}

/** Whether a mesh that stands at a point, or the shadow that it throws, may be in the picture. */
export const showsThing = (
  lens: Lens,
  { x, y, z }: Vec3,
  { radiusM, heightM }: Mesh,
  scale = 1,
): boolean => lens.shows(x, y + (scale * heightM) / 2, z, scale * (1.2 * radiusM + 1.8 * heightM))
