import { checkExpr, type Checked, type Spaces } from './check'
import type { Environment } from './environment'
import { problemAt, type ExprProblem, type Span } from './problem'
import { splitText, type Filling } from './text'

export interface CheckedText extends Pick<Checked, 'problems' | 'uses'> {
  /** Each Expr in the words, to be compiled, with its type where that is known. */
  readonly fillings: readonly (Filling & Pick<Checked, 'type'>)[]
}

const moved = <T extends Span>(span: T, by: number): T => ({
  ...span,
  start: span.start + by,
  end: span.end + by,
})

/** An entity's value is its slot, which means nothing to a player and may differ after a load. */
const unshowable = ({ src }: Filling): ExprProblem =>
  problemAt({ start: 0, end: src.length }, 'expr.type', 'An entity cannot be shown in words.', {
    hint: 'Show a member of it, such as .id.',
  })

/** Checks words and each `{Expr}` in them. Offsets count from the start of the words. */
export function checkText(text: string, environment: Environment, spaces?: Spaces): CheckedText {
  const split = splitText(text)
  const checked = split.parts
    .filter((part) => typeof part !== 'string')
    .map((filling) => ({ ...filling, ...checkExpr(filling.src, environment, undefined, spaces) }))
  const problems = checked.flatMap((part) =>
    (part.type === 'entity' ? [unshowable(part)] : part.problems).map((problem) =>
      moved(problem, part.start),
    ),
  )
  return {
    problems: [...split.problems, ...problems].sort((a, b) => a.start - b.start),
    uses: checked.flatMap(({ uses, start }) => uses.map((use) => moved(use, start))),
    fillings: checked.map(({ src, start, type }) => ({ src, start, type })),
  }
}
