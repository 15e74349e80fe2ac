import type { Json } from '../base/json'
import type { FieldShape } from './field-shape'

/** An id has none of an Expr's signs, and starts with no root. */
const EXPR = /[^\w.-]|^(self|target|source|other|it|player|event|row|var|game)\./

/** Whether the text in a field that takes an id, or an Expr for one, is the Expr. */
export const isExprForId = (text: string): boolean => EXPR.test(text)

/** What a field with `orExpr` is, given what is written in it. Any other is itself. */
export function asWritten(field: FieldShape, value: Json | undefined): FieldShape {
  if (!field.orExpr || typeof value !== 'string') return field
  if (field.type === 'ref' ? !isExprForId(value) : value.startsWith('#')) return field
  const { description, optional, scope } = field
  const space = field.type === 'ref' ? field.space : undefined
  return { type: 'expr', result: 'string', space, description, optional, scope }
}
