import { clamp } from '../base/maths'
import { cross, minus, unit, type Point } from './affine'
import type { Piece, Triangle } from './figure'
import type { Rgb } from './rgb'
import type { Skin } from './skin'
import type { Texture } from './texture'

/** How a surface takes the light. Each is from 0 to 1. */
export interface Finish {
  readonly grain: number
  readonly gloss: number
  readonly glow: number
  readonly sway: number
  readonly alerts: number
}

/** Coloured triangles, ready for any renderer. No corner is shared, so every facet is flat. */
export interface Facets {
  /** x, y and z for each corner. */
  readonly positions: Float32Array
  /** The facet's normal out of 127, and its joint or -1. */
  readonly normals: Int8Array
  /** Red, green and blue, and an index into SHOWN. */
  readonly colors: Uint8ClampedArray
  /** Gloss, glow, sway and alerts, out of 255. */
  readonly finishes: Uint8ClampedArray
  /** An imported mesh has both. Its skin takes the place of the joints in `normals`. */
  readonly skin?: Skin
  readonly texture?: Texture
}

const SHOWN: readonly Piece['shown'][] = ['always', 'lit', 'unlit']

export interface Coat {
  readonly color: Rgb
  readonly finish: Finish
  /** Multiplies the colour at each corner. */
  readonly shades?: Point
  /** Multiplies the finish's sway at each corner, so that roots stay put. */
  readonly sways?: Point
  /** Lights it as if it faced this way. */
  readonly normal?: Point
  readonly joint?: number
  readonly shown?: Piece['shown']
}

export const normalOf = ([a, b, c]: Triangle): Point => unit(cross(minus(b, a), minus(c, a)))

const CORNERS = [0, 1, 2] as const

export class FacetWriter {
  private readonly positions: number[] = []
  private readonly normals: number[] = []
  private readonly colors: number[] = []
  private readonly finishes: number[] = []

  /** How many have been written. */
  get corners(): number {
    return this.positions.length / 3
  }

  add(triangle: Triangle, coat: Coat): void {
    const { color, finish, shades, sways, joint = -1, shown = 'always' } = coat
    const [nx, ny, nz] = coat.normal ?? normalOf(triangle)
    for (const corner of CORNERS) {
      const [x, y, z] = triangle[corner]
      const shade = 255 * (shades?.[corner] ?? 1)
      const sway = finish.sway * clamp(sways?.[corner] ?? 0, 0, 1)
      this.positions.push(x, y, z)
      this.normals.push(Math.round(nx * 127), Math.round(ny * 127), Math.round(nz * 127), joint)
      this.colors.push(color[0] * shade, color[1] * shade, color[2] * shade, SHOWN.indexOf(shown))
      this.finishes.push(finish.gloss * 255, finish.glow * 255, sway * 255, finish.alerts * 255)
    }
  }

  done(): Facets {
    return {
      positions: new Float32Array(this.positions),
      normals: new Int8Array(this.normals),
      colors: new Uint8ClampedArray(this.colors),
      finishes: new Uint8ClampedArray(this.finishes),
    }
  }
}
