import type { Span } from './problem'

export interface Token extends Span {
  /** A `stray` is no part of the language. An `unclosed` string runs to the end of the source. */
  readonly kind: (typeof KINDS)[number]
  readonly text: string
}

const KINDS = ['number', 'word', 'string', 'unclosed', 'stray', 'symbol', 'stray'] as const

// One group for each of KINDS. A number takes the letters that touch it, so `2x` is one bad token.
const TOKEN = new RegExp(
  [
    /((?:\d[\d_]*\.?|\.\d)(?:[eE][+-]\d|\w)*)/u,
    /([\p{L}_][\p{L}\p{M}\w]*)/u,
    /('(?:[^'\\]|\\[^])*')/u,
    /('[^]*)/u,
    /("[^"]*"?|`[^`]*`?|[‘’“”„][^‘’“”]*[‘’“”]?|&&|\|\||\*\*|\/\/|[=!]==|=[<>]|<>|[+*/-]=)/u,
    /([<>=!]=|[<>+*/%(),.-])/u,
    /(\S)/u,
  ]
    .map((part) => part.source)
    .join('|'),
  'gu',
)

export const KEYWORDS: ReadonlySet<string> = new Set(['and', 'or', 'not', 'if', 'else'])

/** Cuts any text into tokens. It never fails, so an editor can use it on half-typed source. */
export function tokenize(src: string): Token[] {
  return Array.from(src.matchAll(TOKEN), (match) => {
    const [text] = match
    const kind = KINDS[match.indexOf(text, 1) - 1] ?? 'stray'
    return { kind, text, start: match.index, end: match.index + text.length }
  })
}

/** The string literal whose value is `text`. */
export const quote = (text: string): string => `'${text.replace(/['\\]/g, '\\$&')}'`
