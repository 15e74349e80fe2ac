import { clamp, lerp } from '../base/maths'
import type { Pose } from '../surface/surface'
import {
  affine,
  between,
  compose,
  IDENTITY,
  partway,
  plus,
  times,
  type Affine,
  type Point,
} from './affine'
import type { Bend, Rig, Stance } from './figure'
import { eased } from './scatter'

export const AT_REST: Bend = { move: [0, 0, 0], turnDeg: [0, 0, 0], scale: [1, 1, 1] }

const mixed = (from: Stance, to: Stance, share: number): Stance =>
  to.map((bend, joint) => {
    const start = from[joint] ?? AT_REST
    return {
      move: between(start.move, bend.move, share),
      turnDeg: between(start.turnDeg, bend.turnDeg, share),
      scale: between(start.scale, bend.scale, share),
      matrix: bend.matrix && partway(start.matrix ?? IDENTITY, bend.matrix, share),
    }
  })

/** How a body stands `share` of the way through a pose, or at `timeSec` if the pose has a cycle. */
export function stanceIn({ clips }: Rig, pose: Pose, share: number, timeSec: number): Stance {
  const clip = clips[pose] ?? clips.idle
  const [first, last] = [clip?.keys[0], clip?.keys.at(-1)]
  if (!clip || !first || !last) return []
  const loops = clip.cycleSec !== undefined || pose === 'walk'
  const raw = clip.cycleSec === undefined ? share : timeSec / clip.cycleSec
  const at = loops ? raw - Math.floor(raw) : clamp(raw, first.share, last.share)
  const from = clip.keys.findLast((key) => key.share <= at) ?? { ...last, share: last.share - 1 }
  const to = clip.keys.find((key) => key.share > at) ?? { ...first, share: first.share + 1 }
  const through = (at - from.share) / (to.share - from.share || 1)
  return mixed(from.stance, to.stance, lerp(through, eased(through), 0.5))
}

const unwound = (angleDeg: number) => angleDeg - 360 * Math.round(angleDeg / 360)

/** Goes from one pose to the next the short way, so that a finished roll does not roll back. */
export function blend(from: Stance, to: Stance, share: number): Stance {
  const start = from.map((bend) => {
    const [roll, yaw, pitch] = bend.turnDeg
    const turnDeg: Point = [unwound(roll), unwound(yaw), unwound(pitch)]
    return { ...bend, turnDeg }
  })
  return mixed(start, to, share)
}

/** For each joint, what takes the triangles on it from rest to this stance. */
export function jointsIn(rig: Rig, stance: Stance): Affine[] {
  const placed: Affine[] = []
  for (const [index, { parent, pivot }] of rig.joints.entries()) {
    const { move, turnDeg, scale, matrix } = stance[index] ?? AT_REST
    const own =
      matrix ?? compose(affine(plus(pivot, move), turnDeg, scale), affine(times(pivot, -1)))
    const carrier = placed[parent]
    placed.push(carrier ? compose(carrier, own) : own)
  }
  return placed
}
