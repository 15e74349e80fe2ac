import { cos, sin } from '#engine/base/maths'
import type { Spot } from '../../world_tiles/nav/lines'

/** Turns from straight on, in radians. */
const SWERVES = [0, 0.7, -0.7, 1.4, -1.4, 2.1, -2.1]

export const offset = ({ x, z }: Spot, angle: number, metres: number): Spot => ({
  x: x + cos(angle) * metres,
  z: z + sin(angle) * metres,
})

/** The spots to try, best first, for one that wants to go some way and may find it shut. */
export const flightsFrom = (from: Spot, angle: number, metres: number): Spot[] =>
  SWERVES.map((swerve) => offset(from, angle + swerve, metres))
