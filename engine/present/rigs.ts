import { clamp, radians } from '../base/maths'
import { mapValues } from '../base/records'
import { cameraRig } from '../kit/documents/look'
import type { ContentOf } from '../kit/field'
import { PROFILES, type ProfileId } from '../kit/profiles'
import type { Point } from '../mesh/affine'
import { Lens, type Framing } from './lens'
import type { Bounds } from './view'

export type Rig = ContentOf<typeof cameraRig.fields>

/** The camera of a game that has no CameraRig: every field but `rig` has a default. */
export const defaultRig = (profile: ProfileId = 'lit_ortho3d'): Rig => ({
  ...(mapValues(cameraRig.fields, (field) => field.default) as Rig),
  rig: PROFILES[profile].rigs[0],
})

const NORTH_UP = { yawDeg: 0, pitchDeg: 90 }

export function framingOf(rig: Rig): Framing {
  const { yawDeg, pitchDeg, viewHeightM, distanceM, snapTexels, nearM, farM } = rig
  switch (rig.rig) {
    case 'ortho3d':
      return { yawDeg, pitchDeg, viewHeightM, distanceM, snapTexels }
    case 'topdown2d':
      return { ...NORTH_UP, viewHeightM, distanceM, snapTexels }
    case 'planar.top-down-follow.v1':
      return {
        ...NORTH_UP,
        viewHeightM: 2 * distanceM * Math.tan(radians(rig.fovDeg / 2)),
        distanceM,
        snapTexels: false,
        perspective: { nearM, farM },
      }
  }
}

/** The same rig, so many times as close, with its subject in the middle. */
export const zoomed = (rig: Rig, zoom = 1): Rig => ({
  ...rig,
  viewHeightM: rig.viewHeightM / zoom,
  distanceM:
    rig.rig === 'ortho3d' ? Math.max(rig.distanceM, rig.distanceM / zoom) : rig.distanceM / zoom,
  farM: rig.farM / zoom,
  targetScreenX: 0.5,
  targetScreenY: 0.5,
})

/** A picture that is taller than it is wide shows across what the rig shows from top to bottom. */
export function fittedTo(rig: Rig, aspect: number): Rig {
  const { targetScreenX, targetScreenY } = rig
  return aspect < 1 ? { ...zoomed(rig, aspect), targetScreenX, targetScreenY } : rig
}

/** The lens that puts a point where the rig wants its subject in the picture. */
export function lensOn(subject: Point, rig: Rig, aspect: number): Lens {
  const lens = new Lens(framingOf(rig), subject, aspect)
  if (!lens.eye) return lens
  return lens.shifted(
    (1 - 2 * rig.targetScreenX) * lens.halfWidthM,
    (1 - 2 * rig.targetScreenY) * lens.halfHeightM,
  )
}

/** Moved to show nothing outside the world, or to have it in the middle if it is the smaller. */
export function heldIn(lens: Lens, { left, top, right, bottom }: Bounds): Lens {
  const held = (at: number, low: number, high: number, halfM: number) =>
    high - low < 2 * halfM ? (low + high) / 2 : clamp(at, low + halfM, high - halfM)
  const [x, y, z] = lens.centre
  const centre: Point = [
    held(x, left, right, lens.halfWidthM),
    y,
    held(z, top, bottom, lens.halfHeightM),
  ]
  return new Lens(lens.framing, centre, lens.aspect)
}
