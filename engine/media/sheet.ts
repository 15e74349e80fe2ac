import { required } from '../base/invariant'
import { clamp, TAU } from '../base/maths'
import type { Pose } from '../surface/surface'
import type { Pixels } from './pixels'

/** The ways that a sprite faces on the screen, an eighth of a turn apart, clockwise. */
export const WAYS = [
  'right',
  'down_right',
  'down',
  'down_left',
  'left',
  'up_left',
  'up',
  'up_right',
] as const
export type Way = (typeof WAYS)[number]

export interface SheetFrame {
  readonly pixels: Pixels
  /** The point that stands on the ground, in pixels from the frame's top left. */
  readonly feetX: number
  readonly feetY: number
  readonly lastsSec: number
}

/** A SpriteSheet, cut up. */
export interface Sheet {
  readonly pixelsPerM: number
  /** For each pose a strip of frames for two, four or eight ways, clockwise from the right. */
  readonly poses: ReadonlyMap<Pose, readonly (readonly SheetFrame[])[]>
}

/** These go round by the clock. Any other pose is stretched over the time that it lasts. */
export const LOOPING_POSES: readonly Pose[] = ['idle', 'walk', 'work']

/** What a body shows. `facing` is in radians on the screen: 0 is right, and a quarter turn down. */
export function frameOf(
  { poses }: Sheet,
  pose: Pose,
  share: number,
  timeSec: number,
  facing: number,
): SheetFrame {
  const own = poses.get(pose) ?? poses.get('idle')
  const ways = own ?? required([...poses.values()][0], 'pose of a sheet')
  const turns = facing / TAU - Math.floor(facing / TAU)
  // A body that walks on a diagonal of a four-way sheet must not flicker between two ways.
  const lean = turns % 0.5 < 0.25 ? -1e-3 : 1e-3
  const strip = ways[Math.round((turns + lean) * ways.length) % ways.length] ?? []
  const loops = LOOPING_POSES.includes(pose) || !poses.has(pose)
  const wholeSec = strip.reduce((sum, { lastsSec }) => sum + lastsSec, 0)
  let leftSec = own ? (loops ? timeSec % wholeSec : clamp(share, 0, 1) * wholeSec) : 0
  const shown = strip.find(({ lastsSec }) => (leftSec -= lastsSec) < 0)
  return required(shown ?? strip.at(-1), 'frame of a sheet')
}
