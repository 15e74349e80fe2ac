import { inScene, sceneOf, vec3, type Vec3 } from '../base/vec3'
import { ARITHMETIC, type Warner } from './arithmetic'
import { allHold, type Bound } from './bounds'
import type { Arithmetic, Comparison } from './bytecode'
import { chained, chainOf, total, type Chain } from './chain'
import { numberOf, Operand } from './operand'
import { Scope, type Read, type Value } from './value'

type Binary = Arithmetic | Comparison
type Ordering = Exclude<Comparison, 'eq' | 'ne'>

// Each comparison has closures of its own, since an engine optimises all closures of one source
// function together, and could not inline an operator that was passed in.

const ORDERINGS: Record<Ordering, (a: Chain, b: Operand) => Read> = {
  lt: (a, b) => (scope) => total(a, scope) < numberOf(b, scope),
  le: (a, b) => (scope) => total(a, scope) <= numberOf(b, scope),
  gt: (a, b) => (scope) => total(a, scope) > numberOf(b, scope),
  ge: (a, b) => (scope) => total(a, scope) >= numberOf(b, scope),
}

const isArithmetic = (op: Binary): op is Arithmetic => op in ARITHMETIC

const bounded = (bounds: readonly Bound[]) =>
  Operand.verdict((scope) => allHold(bounds, scope), bounds)

function compared(op: Comparison, left: Operand, right: Operand, warner: Warner): Operand {
  const chain = chainOf(left, warner)
  if (typeof right.constant === 'number') return bounded([{ chain, op, constant: right.constant }])
  if (op === 'eq') return Operand.scalar((scope) => left.read(scope) === right.read(scope))
  if (op === 'ne') return Operand.scalar((scope) => left.read(scope) !== right.read(scope))
  return Operand.scalar(ORDERINGS[op](chain, right))
}

function onScalars(op: Binary, left: Operand, right: Operand, warner: Warner): Operand {
  if (!isArithmetic(op)) return compared(op, left, right, warner)
  const chain = chained(op, left, right, warner)
  return Operand.result((scope) => total(chain, scope), chain)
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
  const value = onScalars(op, left, right, { warn: (code) => warnings.push(code) }).read(
    new Scope(),
  )
  return warnings.length > 0 ? undefined : Operand.constant(value)
}

export function linkBinary(op: Binary, left: Operand, right: Operand, warner: Warner): Operand {
  // Checking has given both sides one type, but for a vec3 that is multiplied.
  const areScalars =
    op === 'mul' ? left.isScalar && right.isScalar : left.isScalar || right.isScalar
  const special = areScalars
    ? folded(op, left, right)
    : onAnything(op, left.read, right.read, warner)
  return special ?? onScalars(op, left, right, warner)
}

export const linkNegation = (operand: Operand, warner: Warner): Operand =>
  linkBinary('mul', operand, Operand.constant(-1), warner)

export const linkNot = ({ read }: Operand): Operand => Operand.scalar((scope) => !read(scope))

export function linkBranch(condition: Operand, ifTrue: Operand, ifFalse: Operand): Operand {
  if (condition.constant !== undefined) return condition.constant ? ifTrue : ifFalse
  if (ifFalse.constant === false && condition.bounds && ifTrue.bounds) {
    return bounded([...condition.bounds, ...ifTrue.bounds])
  }
  const [when, yes, no] = [condition.read, ifTrue.read, ifFalse.read]
  if (ifFalse.constant === false) return Operand.scalar((scope) => when(scope) && yes(scope))
  if (ifTrue.constant === true) return Operand.scalar((scope) => when(scope) || no(scope))
  const read: Read = (scope) => (when(scope) ? yes(scope) : no(scope))
  return ifTrue.isScalar && ifFalse.isScalar ? Operand.scalar(read) : Operand.opaque(read)
}

/** The closures above never give -0, but a getter may. */
export function withoutNegativeZero({ read, isScalar }: Operand): Read {
  if (isScalar) return read
  return (scope) => {
    const value = read(scope)
    return value === 0 ? 0 : value
  }
}
