import { cos, sin } from '#engine/base/maths'
import { between, dot, times, type Affine, type Point } from '#engine/mesh/affine'
import { normalOf, type Facets, type Finish } from '#engine/mesh/facets'
import type { Figure, Triangle } from '#engine/mesh/figure'
import type { Mesh } from '#engine/mesh/mesh'
import { inkOf, type Ink } from '#engine/mesh/raster'
import type { Rgb } from '#engine/mesh/rgb'
import { posedCorners } from '#engine/mesh/skin'
import { texelAt } from '#engine/mesh/texture'

/** How a mesh sits for its picture. */
export interface Sitting {
  readonly variant: number
  readonly facing: number
  readonly scale: number
  readonly mirrored: boolean
  /** Whether it may cover its tiles as it would from straight above, as a house must. */
  readonly squared: boolean
  readonly joints: readonly Affine[]
  readonly lit: boolean
  /** How far its glowing parts have gone out, from 0 to 1. */
  readonly spent: number
  /** The colour of the parts that show its attention, if it has any to show. */
  readonly roused?: Rgb | undefined
}

/** What the triangles of one piece share. */
interface Patchwork {
  readonly ink: Ink
  readonly finish: Finish
}

/** A triangle where it is in the picture's world: the feet at the origin, and +Z toward us. */
export interface Face {
  readonly corners: Triangle
  readonly normal: Point
  readonly coat: Patchwork
  /** By the weight of each corner, if its colour varies. It is 0 where there is a hole. */
  readonly inkAt: ((weights: Point) => Ink) | undefined
}

/** Whether it is a body, and not furniture. */
export const walks = ({ clips }: Figure): boolean => clips.walk !== undefined

/** An imported triangle's colour at a point, from its corners' colours and its texture. */
function detailOf({ colors, texture }: Facets, triangle: number, mirrored: boolean) {
  if (!texture) return undefined
  return ([first, second, third]: Point): Ink => {
    const weights: Point = mirrored ? [first, third, second] : [first, second, third]
    const texel = texelAt(texture, triangle, ...weights)
    const at = (corner: number, channel: number) =>
      colors[12 * triangle + 4 * corner + channel] ?? 0
    const part = (channel: 0 | 1 | 2) =>
      (texel[channel] * dot(weights, [at(0, channel), at(1, channel), at(2, channel)])) / 255
    return texel[3] < 0.5 ? 0 : inkOf([part(0), part(1), part(2)])
  }
}

export function facesOf(mesh: Mesh, sitting: Sitting): Face[] {
  const { variant, facing, scale, mirrored, joints, lit, spent, roused } = sitting
  const [pieces = [], facets] = [mesh.figure.variants[variant], mesh.variants[variant]]
  if (!facets) return []
  const posed = posedCorners(facets, joints)
  const [along, aside] = [cos(facing) * scale, sin(facing) * scale]
  const placed = (corner: number): Point => {
    const [x = 0, y = 0, z = 0] = posed.subarray(3 * corner, 3 * corner + 3)
    return [(x * along - z * aside) * (mirrored ? -1 : 1), y * scale, x * aside + z * along]
  }
  let end = 0
  return pieces.flatMap((piece) => {
    const first = end
    end += piece.triangles.length
    if (piece.shown === (lit ? 'unlit' : 'lit')) return []
    const { color, finish } = mesh.paint(piece)
    const own = roused ? between(color, roused, finish.alerts) : color
    const coat = {
      ink: inkOf(times(own, 1 - 0.6 * finish.glow * spent)),
      finish: { ...finish, glow: finish.glow * (1 - spent) },
    }
    return piece.triangles.map((_, offset) => {
      const index = first + offset
      const [a, b, c] = [placed(3 * index), placed(3 * index + 1), placed(3 * index + 2)]
      const corners: Triangle = mirrored ? [a, c, b] : [a, b, c]
      return { corners, normal: normalOf(corners), coat, inkAt: detailOf(facets, index, mirrored) }
    })
  })
}
