import { sortedBy } from '#engine/base/order'
import { affine, apply, plus, pointOf, times } from '#engine/mesh/affine'
import type { Clip, Figure, Piece, Triangle } from '#engine/mesh/figure'
import { saltOf } from '#engine/mesh/scatter'
import { AT_REST } from '#engine/mesh/stance'
import type { Part, PartsParams } from '../parts'
import { roughen } from './roughen'
import { flipped, mostTrisIn, moved, solidOf } from './solids'

type Joints = PartsParams['joints']

function parentsFirst(joints: Joints, parent?: string): Joints {
  const children = joints.filter((joint) => joint.parent === parent)
  return children.flatMap((joint) => [joint, ...parentsFirst(joints, joint.id)])
}

function copiesOf(part: Part, variant: number): Triangle[] {
  const { count = 1, stepM = [], aroundDeg = 0, grow = 1 } = part.repeat ?? {}
  const solid = solidOf(part)
  const copies: Triangle[] = []
  for (let copy = 0, size = 1; copy < count; copy++, size *= grow) {
    const at = plus(pointOf(part.atM), times(pointOf(stepM), copy))
    const scale = times(pointOf(part.scale), size)
    const place = affine(at, pointOf(part.turnDeg), scale)
    const around = affine([0, 0, 0], [0, aroundDeg * copy, 0])
    const rough = roughen(solid, part.roughM, saltOf(`${part.id}/${variant}/${copy}`))
    const placed = moved(rough, (corner) => apply(around, apply(place, corner)))
    copies.push(...(scale[0] * scale[1] * scale[2] < 0 ? placed.map(flipped) : placed))
  }
  return copies
}

function piecesOf(part: Part, variant: number, joints: Joints): Piece[] {
  const { color, material, shown } = part
  const piece = (triangles: Triangle[], joint: string | undefined): Piece => ({
    triangles,
    color,
    material,
    shown,
    joint: joints.findIndex(({ id }) => id === joint),
  })
  const triangles = copiesOf(part, variant)
  if (!part.mirror) return [piece(triangles, part.joint)]
  const twin = moved(triangles, ([x, y, z]) => [x, y, -z]).map(flipped)
  return [piece(triangles, part.joint), piece(twin, part.mirrorJoint ?? part.joint)]
}

function clipOf({ cycleSec, keys }: PartsParams['poses'][number], joints: Joints): Clip {
  const stanceOf = ({ bends }: (typeof keys)[number]) =>
    joints.map(({ id }) => {
      const bend = bends.find(({ joint }) => joint === id)
      if (!bend) return AT_REST
      return {
        move: pointOf(bend.moveM),
        turnDeg: pointOf(bend.turnDeg),
        scale: pointOf(bend.scale),
      }
    })
  const inOrder = sortedBy(keys, (key) => key.share)
  return { cycleSec, keys: inOrder.map((key) => ({ share: key.share, stance: stanceOf(key) })) }
}

export function buildParts(params: PartsParams): Figure {
  const joints = parentsFirst(params.joints)
  return {
    joints: joints.map(({ parent, atM }) => ({
      parent: joints.findIndex(({ id }) => id === parent),
      pivot: pointOf(atM),
    })),
    clips: Object.fromEntries(params.poses.map((pose) => [pose.pose, clipOf(pose, joints)])),
    variants: Array.from({ length: params.variants }, (_, variant) =>
      params.parts.flatMap((part) => piecesOf(part, variant, joints)),
    ),
  }
}

export const mostTrisOf = ({ parts }: PartsParams): number =>
  parts.reduce(
    (sum, part) => sum + mostTrisIn(part) * (part.repeat?.count ?? 1) * (part.mirror ? 2 : 1),
    0,
  )
