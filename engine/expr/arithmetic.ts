import type { Arithmetic } from './bytecode'
import type { Bindings } from './environment'

export type Warner = Pick<Bindings, 'warn'>

function notFinite(warner: Warner): 0 {
  warner.warn('expr.not_finite', 'A result is too large to be a number, and counts as 0.')
  return 0
}

function byZero(warner: Warner): 0 {
  warner.warn('expr.division_by_zero', 'This divides by zero, which gives 0.')
  return 0
}

/** Adding 0 turns -0 into 0. */
export const finite = (x: number, warner: Warner): number =>
  x - x === 0 ? x + 0 : notFinite(warner)

export const divide = (a: number, b: number, warner: Warner): number =>
  b === 0 ? byZero(warner) : finite(a / b, warner)

/** Python's `%`, whose result has the sign of `b`. */
export function modulo(a: number, b: number, warner: Warner): number {
  // On doubles `%` is a library call, and on small whole numbers one instruction.
  if (a >= 0 && b > 0 && (a | 0) === a && (b | 0) === b) return (a | 0) % (b | 0)
  if (b === 0) return byZero(warner)
  const rest = a % b
  return finite(rest !== 0 && rest < 0 !== b < 0 ? rest + b : rest, warner)
}

export const ARITHMETIC: Record<Arithmetic, (a: number, b: number, warner: Warner) => number> = {
  add: (a, b, warner) => finite(a + b, warner),
  sub: (a, b, warner) => finite(a - b, warner),
  mul: (a, b, warner) => finite(a * b, warner),
  div: divide,
  mod: modulo,
}
