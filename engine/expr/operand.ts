import { Failure } from '../base/failure'
import type { Bound } from './bounds'
import type { Chain } from './chain'
import type { Read, Scope, Value } from './value'

type Cell = { readonly value: Value }
type Column = { readonly data: Float64Array }

/**
 * A linked part of an Expr. `read` always gives its value. A call between closures costs more than
 * the arithmetic in them, so a constant, a cell or a column also says where its value lies.
 */
export class Operand {
  private constructor(
    readonly read: Read,
    /** True where it is known to be no vec3. Bytecode has no types, so a getter may give anything. */
    readonly isScalar: boolean,
    readonly constant?: Value,
    readonly cell?: Cell,
    /** Read at `self`. */
    readonly column?: Column,
    /** The arithmetic that it is the result of, which the next operator may carry on. */
    readonly chain?: Chain,
    /** What it asks, if it is true exactly when all of these hold. */
    readonly bounds?: readonly Bound[],
  ) {}

  static scalar = (read: Read): Operand => new Operand(read, true)

  static opaque = (read: Read): Operand => new Operand(read, false)

  static result = (read: Read, chain: Chain): Operand =>
    new Operand(read, true, undefined, undefined, undefined, chain)

  static verdict = (read: Read, bounds: readonly Bound[]): Operand =>
    new Operand(read, true, undefined, undefined, undefined, undefined, bounds)

  static constant = (value: Value): Operand =>
    new Operand(() => value, typeof value !== 'object', value)

  static cell = (cell: Cell): Operand => new Operand(() => cell.value, false, undefined, cell)

  static ownColumn = (column: Column, member: string): Operand =>
    new Operand(
      (scope) => (column.data[scope.self] ?? missing(member)) + 0,
      true,
      undefined,
      undefined,
      column,
    )
}

export const SELF = Operand.scalar((scope) => scope.self)

/** Any operand, with no call where its value lies at hand. It may be -0. */
export function valueOf(operand: Operand, scope: Scope): Value {
  if (operand === SELF) return scope.self
  return operand.constant ?? operand.cell?.value ?? operand.read(scope)
}

/** An operand that checking has proved to be a number. Small, so that engines inline it. */
export function numberOf(operand: Operand, scope: Scope): number {
  const { column, cell } = operand
  if (column !== undefined) {
    // NOBODY is no slot of a column, and falls through to `read`, which says what is missing.
    const held = column.data[scope.self]
    if (held !== undefined) return held
  }
  // The sign tells an engine that this is a number too, so that it need not box the other.
  return +(cell === undefined ? operand.read(scope) : cell.value)
}

export function missing(member: string): never {
  throw new Failure(
    'expr.missing_entity',
    `There is no entity here to read "${member}" from.`,
    "Ask first, as in exists('id') and entity('id').alive.",
  )
}
