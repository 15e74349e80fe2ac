import { problemAt, type ExprProblem } from './problem'
import type { Value } from './value'

/** An Expr inside words, and the offset in them at which its source starts. */
export interface Filling {
  readonly src: string
  readonly start: number
}

export interface SplitText {
  readonly parts: readonly (string | Filling)[]
  readonly problems: readonly ExprProblem[]
  /** What follows a `{` that is never closed, as while it is being typed. It is not a part. */
  readonly unclosed?: Filling
}

/** The offset of the `}` that ends an Expr. One inside a string literal does not. */
function closingBrace(text: string, start: number): number {
  const marks = /'(?:[^'\\]|\\[^])*'|\}/g
  marks.lastIndex = start
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    if (mark[0] === '}') return mark.index
  }
  // An odd quote has swallowed it. The Expr's own error says so better than a missing brace would.
  return text.indexOf('}', start)
}

const loneBrace = (brace: string, start: number, message: string) =>
  problemAt({ start, end: start + 1 }, 'expr.brace', message, {
    hint: `An Expr goes between "{" and "}". For the brace itself, write "${brace}${brace}".`,
  })

/** Cuts words into plain text and each `{Expr}`. `{{` and `}}` are the braces themselves. */
export function splitText(text: string): SplitText {
  const parts: (string | Filling)[] = []
  const problems: ExprProblem[] = []
  const braces = /\{\{|\}\}|[{}]/g
  let words = ''
  let from = 0
  const endWords = () => {
    if (words) parts.push(words)
    words = ''
  }
  for (let brace = braces.exec(text); brace; brace = braces.exec(text)) {
    const start = brace.index + 1
    words += text.slice(from, brace[0] === '{' ? brace.index : start)
    if (brace[0] === '}') problems.push(loneBrace('}', brace.index, 'This "}" closes nothing.'))
    if (brace[0] === '{') {
      endWords()
      const end = closingBrace(text, start)
      if (end < 0) {
        problems.push(loneBrace('{', brace.index, 'This "{" is never closed.'))
        return { parts, problems, unclosed: { src: text.slice(start), start } }
      }
      parts.push({ src: text.slice(start, end), start })
      braces.lastIndex = end + 1
    }
    from = braces.lastIndex
  }
  words += text.slice(from)
  endWords()
  return { parts, problems }
}

/** A value as a player reads it. A number keeps at most three decimals. */
export function showValue(value: Value): string {
  if (typeof value === 'object') return `(${[value.x, value.y, value.z].map(showValue).join(', ')})`
  return String(typeof value === 'number' ? Number(value.toFixed(3)) : value)
}
