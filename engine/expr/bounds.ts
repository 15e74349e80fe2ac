import type { Comparison } from './bytecode'
import { total, type Chain } from './chain'
import type { Scope } from './value'

/** A number compared with a constant, which is what most conditions are made of. */
export interface Bound {
  readonly chain: Chain
  readonly op: Comparison
  readonly constant: number
}

function compare(value: number, op: Comparison, constant: number): boolean {
  if (op === 'eq') return value === constant
  if (op === 'lt') return value < constant
  if (op === 'gt') return value > constant
  if (op === 'le') return value <= constant
  return op === 'ge' ? value >= constant : value !== constant
}

/** Bounds that are joined by `and`, with no call between them. It stops at the first that fails. */
export function allHold(bounds: readonly Bound[], scope: Scope): boolean {
  for (let at = 0; at < bounds.length; at++) {
    const { chain, op, constant } = bounds[at] as Bound
    if (!compare(total(chain, scope), op, constant)) return false
  }
  return true
}
