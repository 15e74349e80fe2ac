import { vec3, type Vec3 } from '../base/vec3'
import type { Arithmetic, Comparison } from './bytecode'
import type { Bindings } from './environment'
import { constant, opaque, scalar, type Operand } from './operand'
import type { Read, Value } from './value'

type Warn = Pick<Bindings, 'warn'>

function notFinite(bindings: Warn): 0 {
  bindings.warn('expr.not_finite', 'A result is too large to be a number, and counts as 0.')
  return 0
}

function byZero(bindings: Warn): 0 {
  bindings.warn('expr.division_by_zero', 'This divides by zero, which gives 0.')
  return 0
}

const finite = (x: number, bindings: Warn): number => (x - x === 0 ? x + 0 : notFinite(bindings))

function modulo(a: number, b: number): number {
  if (a >= 0 && b > 0 && (a | 0) === a && (b | 0) === b) return (a | 0) % (b | 0)
  const rest = a % b
  return rest !== 0 && rest < 0 !== b < 0 ? rest + b : rest + 0
}

const ARITHMETIC: Record<Arithmetic, (a: number, b: number, bindings: Warn) => number> = {
  add: (a, b, bindings) => finite(a + b, bindings),
  sub: (a, b, bindings) => finite(a - b, bindings),
  mul: (a, b, bindings) => finite(a * b, bindings),
  div: (a, b, bindings) => (b === 0 ? byZero(bindings) : finite(a / b, bindings)),
  mod: (a, b, bindings) => (b === 0 ? byZero(bindings) : modulo(a, b)),
}

const part = (value: Value, axis: keyof Vec3) =>
  typeof value === 'object' ? value[axis] : Number(value)

const same = (a: Value, b: Value) =>
  a === b ||
  (typeof a === 'object' && typeof b === 'object' && a.x === b.x && a.y === b.y && a.z === b.z)

export function linkBinary(
  op: Arithmetic | Comparison,
  left: Operand,
  right: Operand,
  bindings: Warn,
): Operand {
  const a = left.read as Read<number>
  const b = right.read as Read<number>
  switch (op) {
    case 'lt':
      return scalar((scope) => a(scope) < b(scope))
    case 'le':
      return scalar((scope) => a(scope) <= b(scope))
    case 'gt':
      return scalar((scope) => a(scope) > b(scope))
    case 'ge':
      return scalar((scope) => a(scope) >= b(scope))
    case 'eq':
      return scalar((scope) => same(a(scope), b(scope)))
    case 'ne':
      return scalar((scope) => !same(a(scope), b(scope)))
    default: {
      const apply = ARITHMETIC[op]
      return opaque((scope) => {
        const x: Value = left.read(scope)
        const y: Value = right.read(scope)
        if (typeof x === 'number' && typeof y === 'number') return apply(x, y, bindings)
        const along = (axis: keyof Vec3) => apply(part(x, axis), part(y, axis), bindings)
        return vec3(along('x'), along('y'), along('z'))
      })
    }
  }
}

export const linkNegation = (operand: Operand, bindings: Warn): Operand =>
  linkBinary('mul', operand, constant(-1), bindings)

export const linkNot = ({ read }: Operand): Operand => scalar((scope) => !read(scope))

export const linkBranch = (when: Operand, yes: Operand, no: Operand): Operand =>
  opaque((scope) => (when.read(scope) ? yes.read(scope) : no.read(scope)))

export function withoutNegativeZero({ read, isScalar }: Operand): Read {
  if (isScalar) return read
  return (scope) => {
    const value = read(scope)
    return value === 0 ? 0 : value
  }
}
