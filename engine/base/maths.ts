// Engines round Math.sin and its kin differently. Everything here uses only + - * / and sqrt,
// which IEEE 754 fixes to the bit.

export const TAU = 2 * Math.PI
const HALF_PI = Math.PI / 2

export const radians = (angleDeg: number): number => (angleDeg * Math.PI) / 180
export const degrees = (angle: number): number => (angle * 180) / Math.PI
export const clamp = (x: number, low: number, high: number): number =>
  x < low ? low : x > high ? high : x
export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share
export const hypot = (x: number, y: number): number => Math.sqrt(x * x + y * y)

/** The same direction as `angle`, from -π to π. */
export const wrapAngle = (angle: number): number => angle - TAU * Math.round(angle / TAU)

/** Taylor series in Horner's form, exact to rounding within an eighth of a turn. */
function series(x: number, lastPower: number): number {
  let sum = 1
  for (let n = lastPower; n > 1; n -= 2) sum = 1 - (sum * x * x) / (n * (n - 1))
  return sum
}

function sineAfterQuarters(angle: number, extraQuarters: number): number {
  const quarters = Math.round(angle / HALF_PI)
  const x = angle - quarters * HALF_PI
  const quadrant = (quarters + extraQuarters) & 3
  const size = quadrant & 1 ? series(x, 16) : x * series(x, 17)
  return quadrant & 2 ? 0 - size : size
}

export const sin = (angle: number): number => sineAfterQuarters(angle, 0)
export const cos = (angle: number): number => sineAfterQuarters(angle, 1)

/** For a ratio from 0 to 1. Halving the angle twice makes the series short. */
function atan(ratio: number): number {
  const half = ratio / (1 + hypot(1, ratio))
  const x = half / (1 + hypot(1, half))
  let sum = 0
  for (let n = 21; n > 0; n -= 2) sum = 1 / n - sum * x * x
  return 4 * x * sum
}

/** The angle of the direction (x, y), from -π to π; 0 for no direction. */
export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0
  const across = Math.abs(x)
  const up = Math.abs(y)
  const acute = up <= across ? atan(up / across) : HALF_PI - atan(across / up)
  const angle = x < 0 ? Math.PI - acute : acute
  return y < 0 ? -angle : angle
}
