import { cos, sin } from '#engine/base/maths'
import { apply, between, times, type Affine, type Point } from '#engine/mesh/affine'
import { normalOf, type Finish } from '#engine/mesh/facets'
import type { Figure, Triangle } from '#engine/mesh/figure'
import type { Mesh } from '#engine/mesh/mesh'
import { inkOf, type Ink } from '#engine/mesh/raster'
import type { Rgb } from '#engine/mesh/rgb'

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
export interface Patchwork {
  readonly ink: Ink
  readonly finish: Finish
}

/** A triangle where it is in the picture's world: the feet at the origin, and +Z toward us. */
export interface Face {
  readonly corners: Triangle
  readonly normal: Point
  readonly coat: Patchwork
}

/** Whether it is a body, and not furniture. */
export const walks = ({ clips }: Figure): boolean => clips.walk !== undefined

export function facesOf(mesh: Mesh, sitting: Sitting): Face[] {
  const { variant, facing, scale, mirrored, joints, lit, spent, roused } = sitting
  const [along, aside] = [cos(facing) * scale, sin(facing) * scale]
  const shown = (mesh.figure.variants[variant] ?? []).filter(
    (piece) => piece.shown !== (lit ? 'unlit' : 'lit'),
  )
  return shown.flatMap((piece) => {
    const { color, finish } = mesh.paint(piece)
    const own = roused ? between(color, roused, finish.alerts) : color
    const coat = {
      ink: inkOf(times(own, 1 - 0.6 * finish.glow * spent)),
      finish: { ...finish, glow: finish.glow * (1 - spent) },
    }
    const joint = joints[piece.joint]
    const placed = (corner: Point): Point => {
      const [x, y, z] = joint ? apply(joint, corner) : corner
      return [(x * along - z * aside) * (mirrored ? -1 : 1), y * scale, x * aside + z * along]
    }
    return piece.triangles.map(([a, b, c]) => {
      const corners: Triangle = mirrored
        ? [placed(a), placed(c), placed(b)]
        : [placed(a), placed(b), placed(c)]
      return { corners, normal: normalOf(corners), coat }
    })
  })
}
