import { inScene, sceneOf, vec3, type Vec3 } from '../base/vec3'
import { ARITHMETIC, divide, finite, modulo, type Warner } from './arithmetic'
import type { Arithmetic, Comparison } from './bytecode'
import { numberOf, Operand } from './operand'
import { Scope, type Read, type Value } from './value'

type Binary = Arithmetic | Comparison
type Closures<Right> = Record<Binary, (a: Operand, b: Right, warner: Warner) => Read>

// Each operator has closures of its own, since an engine optimises all closures of one source
// function together, and could not inline an operator that was passed in.

const ON_SCALARS: Closures<Operand> = {
  add: (a, b, warner) => (scope) => finite(numberOf(a, scope) + numberOf(b, scope), warner),
  sub: (a, b, warner) => (scope) => finite(numberOf(a, scope) - numberOf(b, scope), warner),
  mul: (a, b, warner) => (scope) => finite(numberOf(a, scope) * numberOf(b, scope), warner),
  div: (a, b, warner) => (scope) => divide(numberOf(a, scope), numberOf(b, scope), warner),
  mod: (a, b, warner) => (scope) => modulo(numberOf(a, scope), numberOf(b, scope), warner),
  lt: (a, b) => (scope) => numberOf(a, scope) < numberOf(b, scope),
  le: (a, b) => (scope) => numberOf(a, scope) <= numberOf(b, scope),
  gt: (a, b) => (scope) => numberOf(a, scope) > numberOf(b, scope),
  ge: (a, b) => (scope) => numberOf(a, scope) >= numberOf(b, scope),
  eq: (a, b) => (scope) => a.read(scope) === b.read(scope),
  ne: (a, b) => (scope) => a.read(scope) !== b.read(scope),
}

const ON_A_CONSTANT: Closures<number> = {
  add: (a, k, warner) => (scope) => finite(numberOf(a, scope) + k, warner),
  sub: (a, k, warner) => (scope) => finite(numberOf(a, scope) - k, warner),
  mul: (a, k, warner) => (scope) => finite(numberOf(a, scope) * k, warner),
  div: (a, k, warner) => (scope) => divide(numberOf(a, scope), k, warner),
  mod: (a, k, warner) => (scope) => modulo(numberOf(a, scope), k, warner),
  lt: (a, k) => (scope) => numberOf(a, scope) < k,
  le: (a, k) => (scope) => numberOf(a, scope) <= k,
  gt: (a, k) => (scope) => numberOf(a, scope) > k,
  ge: (a, k) => (scope) => numberOf(a, scope) >= k,
  eq: (a, k) => (scope) => numberOf(a, scope) === k,
  ne: (a, k) => (scope) => numberOf(a, scope) !== k,
}

const same = (a: Value, b: Value) =>
  a === b ||
  (typeof a === 'object' && typeof b === 'object' && a.x === b.x && a.y === b.y && a.z === b.z)

const along = (value: Value, axis: keyof Vec3) =>
  typeof value === 'object' ? value[axis] : Number(value)

/** For operands that may turn out to be vec3s. */
function onAnything(op: Binary, left: Read, right: Read, warner: Warner): Operand | undefined {
  if (op === 'eq') return Operand.scalar((scope) => same(left(scope), right(scope)))
  if (op === 'ne') return Operand.scalar((scope) => !same(left(scope), right(scope)))
  if (op !== 'add' && op !== 'sub' && op !== 'mul') return undefined
  const apply = ARITHMETIC[op]
  return Operand.opaque((scope) => {
    const a = left(scope)
    const b = right(scope)
    if (typeof a === 'number' && typeof b === 'number') return apply(a, b, warner)
    const result = vec3(
      apply(along(a, 'x'), along(b, 'x'), warner),
      apply(along(a, 'y'), along(b, 'y'), warner),
      apply(along(a, 'z'), along(b, 'z'), warner),
    )
    // A point moved is a point of the same scene. The way between two points is in none.
    const [first, second] = [sceneOf(a), sceneOf(b)]
    const isWay = op === 'sub' && second !== undefined
    return isWay ? result : inScene(result, first ?? second)
  })
}

/** The result of two constants. One that warns is left for the run, which may never reach it. */
function folded(op: Binary, left: Operand, right: Operand): Operand | undefined {
  if (left.constant === undefined || right.constant === undefined) return undefined
  if (!left.isScalar || !right.isScalar) return undefined
  const warnings: string[] = []
  const value = ON_SCALARS[op](left, right, { warn: (code) => warnings.push(code) })(new Scope())
  return warnings.length > 0 ? undefined : Operand.constant(value)
}

export function linkBinary(op: Binary, left: Operand, right: Operand, warner: Warner): Operand {
  // Checking has given both sides one type, but for a vec3 that is multiplied.
  const areScalars =
    op === 'mul' ? left.isScalar && right.isScalar : left.isScalar || right.isScalar
  const special = areScalars
    ? folded(op, left, right)
    : onAnything(op, left.read, right.read, warner)
  if (special) return special
  return Operand.scalar(
    typeof right.constant === 'number'
      ? ON_A_CONSTANT[op](left, right.constant, warner)
      : ON_SCALARS[op](left, right, warner),
  )
}

export const linkNegation = (operand: Operand, warner: Warner): Operand =>
  linkBinary('mul', operand, Operand.constant(-1), warner)

export const linkNot = ({ read }: Operand): Operand => Operand.scalar((scope) => !read(scope))

export function linkBranch(condition: Operand, ifTrue: Operand, ifFalse: Operand): Operand {
  if (condition.constant !== undefined) return condition.constant ? ifTrue : ifFalse
  const [when, yes, no] = [condition.read, ifTrue.read, ifFalse.read]
  if (ifFalse.constant === false) return Operand.scalar((scope) => when(scope) && yes(scope))
  if (ifTrue.constant === true) return Operand.scalar((scope) => when(scope) || no(scope))
  const read: Read = (scope) => (when(scope) ? yes(scope) : no(scope))
  return ifTrue.isScalar && ifFalse.isScalar ? Operand.scalar(read) : Operand.opaque(read)
}

/** The closures above never give -0, but a getter or a function may. */
export function withoutNegativeZero({ read, isScalar }: Operand): Read {
  if (isScalar) return read
  return (scope) => {
    const value = read(scope)
    return value === 0 ? 0 : value
  }
}
