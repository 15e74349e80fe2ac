import { problemAt, type ExprProblem, type Mend } from './problem'
import { quote, type Token } from './tokens'

// What people bring from other languages and from word processors, and how an Expr says it.

const RESPELLINGS: readonly (readonly [ours: string, theirs: string])[] = [
  ['and', '&& & AND And'],
  ['or', '|| | OR Or'],
  ['not', '! ~ NOT Not'],
  ['true', 'True TRUE'],
  ['false', 'False FALSE'],
  ['==', '= === is'],
  ['!=', '!== <> ≠'],
  ['<=', '=< ≤'],
  ['>=', '=> ≥'],
  ['-', '− – —'],
  ['*', '× ·'],
  ['/', '÷'],
  ['%', 'mod'],
]

const ADVICE: readonly (readonly [theirs: string, hint: string])[] = [
  ['** ^', 'There are no powers. Write x * x, or sqrt(x).'],
  ['//', 'To divide and round down, write floor(a / b).'],
  ['? : then elif', 'A choice is written: a if condition else b.'],
  ['+= -= *= /= ;', 'An Expr gives one value and changes nothing. Use an action, such as add_var.'],
  ['[ ] in', "There are no lists. Compare with each value: x == 'a' or x == 'b'."],
  ['{ } $', 'Write the Expr bare. Braces go around one only in words, as in show_message.'],
  [
    'None null nil undefined',
    "Every value is present. For an entity, ask exists('id') or compare with nobody.",
  ],
]

const among = (spellings: string, text: string) => spellings.split(' ').includes(text)

function mendOf({ text, start, end }: Token, src: string): Mend | undefined {
  if (/^["`‘’“”„]/.test(text)) {
    const fix = quote(text.slice(1).replace(/["`‘’“”]$/, ''))
    return { hint: `Strings go in straight single quotes: ${fix}.`, fix }
  }
  const ours = RESPELLINGS.find(([, theirs]) => among(theirs, text))?.[0]
  if (ours === undefined) {
    const hint = ADVICE.find(([theirs]) => among(theirs, text))?.[1]
    return hint === undefined ? undefined : { hint }
  }
  const gap = (neighbour = ' ') => (/\w/.test(ours) && /[\w'.]/.test(neighbour) ? ' ' : '')
  return { hint: `Write "${ours}".`, fix: gap(src[start - 1]) + ours + gap(src[end]) }
}

/** The problem with a token that is another language's spelling, or nobody's. */
export function foreignProblem(token: Token, src: string): ExprProblem | undefined {
  const { kind, text } = token
  if (kind !== 'stray' && kind !== 'word') return undefined
  const mend = mendOf(token, src)
  const shown = text.startsWith('"') ? text : `"${text}"`
  if (mend) return problemAt(token, 'expr.spelling', `An Expr has no ${shown}.`, mend)
  if (kind === 'word') return undefined
  if (!/\p{C}/u.test(text)) return problemAt(token, 'expr.syntax', `An Expr has no ${shown}.`)
  const code = text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')
  return problemAt(token, 'expr.syntax', `There is an invisible character here, U+${code}.`, {
    hint: 'Delete it.',
    fix: '',
  })
}
