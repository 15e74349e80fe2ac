import { divide, finite, modulo, type Warner } from './arithmetic'
import type { Arithmetic } from './bytecode'
import { numberOf, type Operand } from './operand'
import type { Scope } from './value'

/** An operator and its right side: `operand`, or with none the `constant`. */
interface Step {
  readonly op: Arithmetic
  readonly operand: Operand | undefined
  readonly constant: number
}

/**
 * Arithmetic that works on one running number, as `(a * 2 + b) % 7` does. One loop does all of it,
 * since a call for each operator would cost more than the operator.
 */
export interface Chain {
  readonly first: Operand
  readonly steps: readonly Step[]
  readonly warner: Warner
}

export const chainOf = (operand: Operand, warner: Warner): Chain =>
  operand.chain ?? { first: operand, steps: [], warner }

/** Reading one can neither fail nor warn, so it is all the same when it is read. */
const isPlain = ({ constant, cell }: Operand) => constant !== undefined || cell !== undefined

export function chained(op: Arithmetic, left: Operand, right: Operand, warner: Warner): Chain {
  const swaps = (op === 'add' || op === 'mul') && isPlain(left) && !isPlain(right)
  const [from, by] = swaps ? [right, left] : [left, right]
  const { first, steps } = chainOf(from, warner)
  const step =
    typeof by.constant === 'number'
      ? { op, operand: undefined, constant: by.constant }
      : { op, operand: by, constant: 0 }
  return { first, steps: [...steps, step], warner }
}

export function total({ first, steps, warner }: Chain, scope: Scope): number {
  let sum = numberOf(first, scope)
  for (let at = 0; at < steps.length; at++) {
    const { op, operand, constant } = steps[at] as Step
    const by = operand === undefined ? constant : numberOf(operand, scope)
    if (op === 'mod') sum = modulo(sum, by, warner)
    else if (op === 'div') sum = divide(sum, by, warner)
    else sum = finite(op === 'add' ? sum + by : op === 'mul' ? sum * by : sum - by, warner)
  }
  return sum
}
