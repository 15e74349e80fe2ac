import type { Complaint } from '../../base/diagnostic'

/** Offsets in a tour's text, the end exclusive. */
export interface Span {
  readonly start: number
  readonly end: number
}

export type TourProblem = Complaint & Span

/** `expr` is an Expr with its parentheses, if it has any, and `json` an object with its braces. */
export interface Word extends Span {
  readonly kind: 'word' | 'expr' | 'json'
  readonly text: string
}

/** One command as it is written. Its span leaves out its body. */
export interface Statement extends Span {
  readonly line: number
  readonly column: number
  readonly verb: Word
  readonly words: readonly Word[]
  /** What stands between `{` and `}` after it. */
  readonly body?: readonly Statement[]
  /** A problem has been reported in it already. */
  readonly broken: boolean
}

export interface ParsedTour {
  readonly statements: readonly Statement[]
  readonly comments: readonly Span[]
  readonly problems: readonly TourProblem[]
}

/** Every statement in the order written, those in bodies included. */
export const allStatements = (statements: readonly Statement[]): Statement[] =>
  statements.flatMap((statement) => [statement, ...allStatements(statement.body ?? [])])

export const problemAt = (
  { start, end }: Span,
  code: string,
  message: string,
  hint?: string,
): TourProblem => ({ code, message, ...(hint !== undefined && { hint }), start, end })
