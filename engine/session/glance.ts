import { Failure } from '../base/failure'
import { Scope, type Value } from '../expr/value'
import type { Expr } from '../kit/linked'

const OUTERMOST = new Scope()

/**
 * Reads an Expr for a screen or a sound, and gives undefined if it names a missing entity. That
 * leaves no warning: a run must have the same result whether or not anyone was looking.
 */
export function glance<T extends Value>(expr: Expr<T> | undefined, scope = OUTERMOST) {
  try {
    return expr?.read(scope)
  } catch (thrown) {
    if (thrown instanceof Failure) return undefined
    throw thrown
  }
}
