import { radians, TAU } from '../../../base/maths'
import { between, plus, times, unit, type Point } from '../../../mesh/affine'
import { rgbOf } from '../../../mesh/rgb'
import type { Daylight } from '../../../surface/surface'
import type { Style } from '../../look'
import { twilightOf } from '../../twilight'

/** The light of one moment. Colours are linear. */
export interface Sky {
  /** Toward the sun, or the moon. */
  readonly toSun: Point
  readonly sun: Point
  readonly ambient: Point
  readonly fog: Point
  /** From 0 by day to 1 at night. */
  readonly dark: number
}

/** The shaders undo this with a square root. */
export function linear(hex: string): Point {
  const [red, green, blue] = rgbOf(hex)
  return [red * red, green * green, blue * blue]
}

/** The sun moves in steps of a minute or two, so that shadows do not shimmer between them. */
const STEPS_AN_HOUR = 40

/** The sun swings from south to west by day and the moon swings back, so shadows never jump. */
function sunAt(hour: number): Point {
  const turn = (TAU * (Math.round(hour * STEPS_AN_HOUR) / STEPS_AN_HOUR - 13)) / 24
  const west = radians(62 + 30 * Math.sin(turn))
  const up = radians(24 + 28 * Math.abs(Math.cos(turn)))
  return [-Math.sin(west) * Math.cos(up), Math.sin(up), Math.cos(west) * Math.cos(up)]
}

/** High, and from where the camera is, so that a room's walls shade little of its floor. */
const TO_ROOM_LIGHT = unit([-0.3, 1, 0.45])
const BEYOND_ROOM = 0.024

function roomLight(dark: number, { sky }: Style): Sky {
  const dimmed = (day: string, night: string, strength: number) =>
    times(between(linear(day), times(linear(night), 1.6 * sky.nightLevel), dark), strength)
  return {
    toSun: TO_ROOM_LIGHT,
    sun: dimmed(sky.sunColor, sky.moonColor, 0.55),
    ambient: dimmed(sky.ambientDay, sky.ambientNight, 1),
    fog: times(linear(sky.ambientDusk), BEYOND_ROOM),
    dark,
  }
}

export function skyAt({ hour, nightfall, indoors }: Daylight, style: Style): Sky {
  if (indoors) return roomLight(nightfall, style)
  const { sky } = style
  const { golden, dark } = twilightOf({ hour, nightfall })
  const byHour = (day: Point, dusk: Point, night: Point) =>
    between(between(day, dusk, golden), times(night, sky.nightLevel), dark)
  const toSun = sunAt(hour)
  // A low sun is made stronger, or level ground would be dull just when it should glow.
  const strength = (0.72 + 0.46 * golden * (1 - dark)) / Math.sqrt(toSun[1])
  const sun = times(
    byHour(linear(sky.sunColor), linear(sky.duskColor), linear(sky.moonColor)),
    strength,
  )
  const ambient = times(
    byHour(linear(sky.ambientDay), linear(sky.ambientDusk), times(linear(sky.ambientNight), 1.6)),
    0.85,
  )
  const [red, green, blue] = plus(times(sun, 0.7), ambient)
  const haze = linear(sky.fogColor)
  return { toSun, sun, ambient, fog: [haze[0] * red, haze[1] * green, haze[2] * blue], dark }
}
