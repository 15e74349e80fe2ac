import type { Complaint } from '../base/diagnostic'

/** Offsets in an Expr's source, in UTF-16 units. `end` is exclusive. */
export interface Span {
  readonly start: number
  readonly end: number
}

export interface ExprProblem extends Complaint, Span {
  /** Text that mends the problem when it replaces the span. */
  readonly fix?: string | undefined
}

export type Mend = Pick<ExprProblem, 'hint' | 'fix'>

export const problemAt = (
  { start, end }: Span,
  code: string,
  message: string,
  mend?: Mend,
): ExprProblem => ({ code, message, ...mend, start, end })
