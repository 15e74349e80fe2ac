import { radians } from '../base/maths'
import type { Vec3 } from '../base/vec3'
import { dot, minus, plus, times, type Point } from '../mesh/affine'
import type { Ray } from '../mesh/ray'

/** The part of a CameraRig that says what is in the picture. */
export interface Framing {
  readonly yawDeg: number
  readonly pitchDeg: number
  readonly viewHeightM: number
  readonly distanceM: number
  readonly snapTexels: boolean
  /** With this, `viewHeightM` holds at the centre, and more fits the picture behind it. */
  readonly perspective?: { readonly nearM: number; readonly farM: number }
}

export const pointAt = ({ x, y, z }: Vec3): Point => [x, y, z]

/** A camera at one moment. Picture coordinates go from -1 to 1, right and up. */
export class Lens {
  readonly right: Point
  readonly up: Point
  readonly forward: Point
  readonly halfWidthM: number
  readonly halfHeightM: number
  /** How far it sees, before its centre and behind it. */
  readonly reachM: number
  /** Where all its rays start, in perspective. Without one they are parallel. */
  readonly eye: Point | undefined

  constructor(
    readonly framing: Framing,
    readonly centre: Point,
    readonly aspect: number,
  ) {
    const [yaw, pitch] = [radians(framing.yawDeg), radians(framing.pitchDeg)]
    const [east, south] = [Math.sin(yaw), Math.cos(yaw)]
    const [rise, run] = [Math.sin(pitch), Math.cos(pitch)]
    this.right = [south, 0, -east]
    this.up = [-east * rise, run, -south * rise]
    this.forward = [-east * run, -rise, -south * run]
    this.halfHeightM = framing.viewHeightM / 2
    this.halfWidthM = this.halfHeightM * aspect
    this.reachM = framing.distanceM + (this.halfHeightM * run) / rise
    this.eye = framing.perspective && plus(centre, times(this.forward, -framing.distanceM))
  }

  /** How many times as wide the picture is, so far behind the centre. */
  private spreadAt(behindM: number): number {
    return this.eye ? Math.max(1e-3, 1 + behindM / this.framing.distanceM) : 1
  }

  project(point: Point): readonly [u: number, v: number] {
    const offset = minus(point, this.centre)
    const spread = this.spreadAt(dot(offset, this.forward))
    return [
      dot(offset, this.right) / (this.halfWidthM * spread),
      dot(offset, this.up) / (this.halfHeightM * spread),
    ]
  }

  /** Whether a point is in the picture, and neither too near nor too far to be drawn. */
  holds(point: Point): boolean {
    const { distanceM, perspective: { nearM = -Infinity, farM = Infinity } = {} } = this.framing
    const depthM = distanceM + dot(minus(point, this.centre), this.forward)
    return (
      depthM >= nearM && depthM <= farM && this.project(point).every((part) => Math.abs(part) <= 1)
    )
  }

  rayAt(u: number, v: number): Ray {
    const across = plus(
      times(this.right, u * this.halfWidthM),
      times(this.up, v * this.halfHeightM),
    )
    if (this.eye) {
      const toward = minus(plus(this.centre, across), this.eye)
      return { from: this.eye, along: times(toward, 1 / Math.sqrt(dot(toward, toward))) }
    }
    const from = plus(plus(this.centre, across), times(this.forward, -this.reachM))
    return { from, along: this.forward }
  }

  /** Whether any of a ball may be in the picture. */
  shows(x: number, y: number, z: number, radiusM: number): boolean {
    return this.showsBox(x, y, z, 0, 0, radiusM)
  }

  /** The same for a box about a point, `halfM` each way along the ground, grown by a margin. */
  showsBox(x: number, y: number, z: number, halfM: number, halfHeightM: number, marginM: number) {
    const { centre, right, up, forward } = this
    const [dx, dy, dz] = [x - centre[0], y - centre[1], z - centre[2]]
    const wide = halfM * (Math.abs(right[0]) + Math.abs(right[2]))
    const tall = halfM * (Math.abs(up[0]) + Math.abs(up[2])) + halfHeightM * up[1]
    const deep = halfM * (Math.abs(forward[0]) + Math.abs(forward[2])) - halfHeightM * forward[1]
    const spread = this.spreadAt(
      dx * forward[0] + dy * forward[1] + dz * forward[2] + deep + marginM,
    )
    return (
      Math.abs(dx * right[0] + dz * right[2]) <= this.halfWidthM * spread + wide + marginM &&
      Math.abs(dx * up[0] + dy * up[1] + dz * up[2]) <= this.halfHeightM * spread + tall + marginM
    )
  }

  /** The corners of the picture, on level ground at a height. */
  cornersAt(y: number): Point[] {
    return [-1, 1].flatMap((u) =>
      [-1, 1].map((v) => {
        const { from, along } = this.rayAt(u, v)
        return plus(
          from,
          times(along, Math.max(this.eye ? 0 : -Infinity, (y - from[1]) / along[1])),
        )
      }),
    )
  }

  shifted(rightM: number, upM: number): Lens {
    const by = plus(times(this.right, rightM), times(this.up, upM))
    return new Lens(this.framing, plus(this.centre, by), this.aspect)
  }

  /** Moved to the nearest whole texel, if its rig says so. */
  snapped(heightTexels: number): Lens {
    if (!this.framing.snapTexels) return this
    const texelM = this.framing.viewHeightM / heightTexels
    const slack = (axis: Point) => {
      const along = dot(this.centre, axis)
      return Math.round(along / texelM) * texelM - along
    }
    return this.shifted(slack(this.right), slack(this.up))
  }
}
