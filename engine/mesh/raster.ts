import { clamp } from '../base/maths'
import type { Rgb } from './rgb'

/** Art pixels in a metre, which is a tile. */
export const TILE_PX = 16

/** Heights are drawn as from 30° above, so a metre up is this many metres up the picture. */
export const RISE = 0.866

/** One pixel as a word, with red in its lowest byte and opacity in its highest. 0 is clear. */
export type Ink = number

/** Rows of pixels from the top, in the bytes that an ImageData has. */
export interface Raster {
  readonly width: number
  readonly height: number
  readonly pixels: Uint32Array
}

/** A raster that stands on a point. */
export interface Cutout extends Raster {
  /** Where that point is, from its top left corner. */
  readonly footX: number
  readonly footY: number
}

export interface Sprite extends Cutout {
  /** For each pixel, how much of its colour it keeps in the dark, out of 255. */
  readonly glows?: Uint8Array | undefined
  /** What it shades of the ground. */
  readonly shadow?: Cutout | undefined
}

export const newRaster = (width: number, height: number): Raster => ({
  width,
  height,
  pixels: new Uint32Array(width * height),
})

/** The same memory, a pixel at a time. */
export const wordsOf = (rgba: Uint8ClampedArray): Uint32Array =>
  new Uint32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4)

const OPAQUE = 0xff00_0000

const byte = (share: number) => Math.round(255 * clamp(share, 0, 1))

export const inkOf = ([red, green, blue]: Rgb): Ink =>
  (OPAQUE | (byte(blue) << 16) | (byte(green) << 8) | byte(red)) >>> 0

export const rgbOfInk = (ink: Ink): Rgb => [
  (ink & 255) / 255,
  ((ink >>> 8) & 255) / 255,
  ((ink >>> 16) & 255) / 255,
]

export const opacityOf = (ink: Ink): number => (ink >>> 24) / 255

/** `share` of the way from one colour to another. The result is opaque. */
export function mixInk(from: Ink, to: Ink, share: number): Ink {
  const part = (share * 256) | 0
  const outer = ((from & 0xff00ff) * (256 - part) + (to & 0xff00ff) * part) >>> 8
  const green = ((from & 0xff00) * (256 - part) + (to & 0xff00) * part) >>> 8
  return (OPAQUE | (outer & 0xff00ff) | (green & 0xff00)) >>> 0
}

/** Multiplies each channel. Opacity stays. */
export function scaleInk(ink: Ink, red: number, green: number, blue: number): Ink {
  const low = Math.min(255, (ink & 255) * red)
  const middle = Math.min(255, ((ink >>> 8) & 255) * green)
  const high = Math.min(255, ((ink >>> 16) & 255) * blue)
  return ((ink & OPAQUE) | (high << 16) | (middle << 8) | low) >>> 0
}

const SUNLIGHT = inkOf([1, 0.98, 0.76])

/** Steps lighter and warmer or, below 0, darker and cooler, as a painter shades. */
export const toneInk = (ink: Ink, steps: number): Ink =>
  steps > 0
    ? mixInk(scaleInk(ink, 1 + 0.05 * steps, 1 + 0.05 * steps, 1), SUNLIGHT, 0.09 * steps)
    : scaleInk(ink, 1 + 0.165 * steps, 1 + 0.16 * steps, 1 + 0.1 * steps)

/** From 0 up to 1, in the order in which a 4 × 4 pattern fills in. */
export function dither(x: number, y: number): number {
  const mixed = x ^ y
  return ((mixed & 1) * 8 + (y & 1) * 4 + (mixed & 2) + (y & 2) / 2 + 0.5) / 16
}
