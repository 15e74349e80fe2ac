import { Failure } from '../base/failure'
import { NOBODY, type Entity, type Read, type Scope, type Value } from './value'

type Cell = { readonly value: Value }
type Column = { readonly data: Float64Array }

/** A linked part of an Expr. `read` always works; the rest lets its user do without the call. */
export interface Operand {
  readonly read: Read
  /** True only when it is known. Bytecode has no types, so a getter or a call may give anything. */
  readonly isScalar: boolean
  readonly constant?: Value
  readonly cell?: Cell
  /** A column that is read at `self`. */
  readonly column?: Column
}

export const constant = (value: Value): Operand => ({
  read: () => value,
  isScalar: typeof value !== 'object',
  constant: value,
})

export const scalar = (read: Read): Operand => ({ read, isScalar: true })

export const opaque = (read: Read): Operand => ({ read, isScalar: false })

function missing(what: string): never {
  throw new Failure(
    'expr.missing_entity',
    `There is no entity here to read "${what}" from.`,
    "Ask first, as in exists('id') and entity('id').alive.",
  )
}

/** `what` is the member about to be read, for the message. */
export const present = (entity: Entity, what: string): Entity =>
  entity === NOBODY ? missing(what) : entity

/** A slot past the column's end holds nothing, and NOBODY is the only such slot. */
export const atSelf = (column: Column, scope: Scope, what: string): number =>
  column.data[scope.self] ?? missing(what)
