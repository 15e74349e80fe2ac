import { clamp } from '../base/maths'
import { between } from '../mesh/affine'
import { rgbOf, type Rgb } from '../mesh/rgb'
import type { Extent, GroundField, ScalarField, VectorField } from '../surface/fields'
import type { Shading } from './sketch'

/** From least to most. Each brightens steadily, so that it reads without colour vision. */
export const RAMPS = {
  field: ['#440154', '#3b528b', '#21918c', '#5ec962', '#fde725'],
  heat: ['#4c1a8a', '#b0307a', '#f2603c', '#fcb519', '#fcffa4'],
} as const

export type Ramp = (typeof RAMPS)[keyof typeof RAMPS]

const OPACITY = 0.8
const SCALAR_CELLS_A_METRE = 2
const ARROW_PIXELS = 16

/** Where a value lies between a field's ends, as a colour. */
export function colorIn(ramp: Ramp, field: ScalarField): (value: number) => Rgb {
  const stops = ramp.map(rgbOf)
  const scaled = field.isLogarithmic ? Math.log : Number
  const [min, max] = [scaled(field.min), scaled(field.max)]
  return (value) => {
    const along =
      (max > min ? clamp((scaled(value) - min) / (max - min), 0, 1) : 1) * (stops.length - 1)
    const [from = [0, 0, 0], to = from] = stops.slice(Math.floor(along))
    return between(from, to, along % 1)
  }
}

function blank({ left, top, widthM, depthM }: Extent, cellsAMetre: number): Shading {
  const [width, height] = [widthM * cellsAMetre, depthM * cellsAMetre]
  const rgba = new Uint8ClampedArray(4 * width * height)
  return { left, top, cellM: 1 / cellsAMetre, width, height, rgba }
}

function shaded(field: ScalarField, extent: Extent, ramp: Ramp): Shading {
  const shading = blank(extent, SCALAR_CELLS_A_METRE)
  const { left, top, cellM, width, height, rgba } = shading
  const colorOf = colorIn(ramp, field)
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const value = field.at(left + (column + 0.5) * cellM, top + (row + 0.5) * cellM)
      if (value === undefined) continue
      const [red, green, blue] = colorOf(value)
      rgba.set([255 * red, 255 * green, 255 * blue, 255 * OPACITY], 4 * (row * width + column))
    }
  }
  return shading
}

/** How far a point is outside an arrow along +X, in a square from -1 to 1. */
function outsideArrow(x: number, y: number): number {
  const shaft = Math.max(Math.abs(y) - 0.1, Math.abs(x + 0.22) - 0.4)
  const head = Math.max(0.08 - x, (x + 1.45 * Math.abs(y) - 0.7) / 1.76)
  return Math.min(shaft, head)
}

const TURNS = 32
const LENGTHS = 4
const arrows = new Map<number, Uint8ClampedArray>()

/** White with a dark edge, so that it shows on any ground. */
function arrowFor(east: number, south: number): Uint8ClampedArray {
  const turn = Math.round((Math.atan2(south, east) / (2 * Math.PI) + 1) * TURNS) % TURNS
  const size = clamp(Math.ceil(Math.hypot(east, south) * LENGTHS - 1e-6), 1, LENGTHS)
  const known = arrows.get(size * TURNS + turn)
  if (known) return known
  const angle = (2 * Math.PI * turn) / TURNS
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  const scale = (1 + size / LENGTHS) / 2
  const rgba = new Uint8ClampedArray(4 * ARROW_PIXELS * ARROW_PIXELS)
  for (let pixel = 0; pixel < ARROW_PIXELS * ARROW_PIXELS; pixel++) {
    const x = ((pixel % ARROW_PIXELS) + 0.5) / (ARROW_PIXELS / 2) - 1
    const y = (Math.floor(pixel / ARROW_PIXELS) + 0.5) / (ARROW_PIXELS / 2) - 1
    const outside = outsideArrow((x * cos + y * sin) / scale, (y * cos - x * sin) / scale)
    const pixelsOut = (outside * scale * ARROW_PIXELS) / 2
    const white = 255 * clamp(0.6 - pixelsOut, 0.08, 1)
    rgba.set([white, white, white, 235 * clamp(1.6 - pixelsOut, 0, 1)], 4 * pixel)
  }
  arrows.set(size * TURNS + turn, rgba)
  return rgba
}

function arrowed(field: VectorField, extent: Extent): Shading {
  const shading = blank(extent, ARROW_PIXELS)
  const lineBytes = 4 * ARROW_PIXELS
  for (let row = 0; row < extent.depthM; row++) {
    for (let column = 0; column < extent.widthM; column++) {
      const [east = 0, south = 0] =
        field.at(extent.left + column + 0.5, extent.top + row + 0.5) ?? []
      if (east === 0 && south === 0) continue
      const arrow = arrowFor(east, south)
      for (let line = 0; line < ARROW_PIXELS; line++) {
        const at = 4 * (row * ARROW_PIXELS + line) * shading.width + column * lineBytes
        shading.rgba.set(arrow.subarray(line * lineBytes, (line + 1) * lineBytes), at)
      }
    }
  }
  return { ...shading, isFine: true }
}

/** A field as a picture of a part of the ground: shades for numbers, and arrows for directions. */
export const shadingOf = (field: GroundField, extent: Extent, ramp: Ramp = RAMPS.field): Shading =>
  field.type === 'scalar' ? shaded(field, extent, ramp) : arrowed(field, extent)
