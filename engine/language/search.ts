import type { Pack } from './pack'
import type { Found, Match, Search } from './queries'

const MOST_MATCHES = 2_000
const IN_WORD = String.raw`[\p{L}\p{N}_]`

function patternOf({ text, matchCase, wholeWord }: Search): RegExp {
  const literal = text.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&')
  const source = wholeWord ? `(?<!${IN_WORD})${literal}(?!${IN_WORD})` : literal
  return new RegExp(source, matchCase ? 'gu' : 'giu')
}

/** Finds text in every layer's files, unsaved text included. */
export function search(pack: Pack, wanted: Search): Found {
  const matches: Match[] = []
  if (wanted.text === '') return { matches, isCut: false }
  const pattern = patternOf(wanted)
  for (const file of pack.filesWhere((text) => text.search(pattern) >= 0)) {
    for (const { index, 0: text } of file.text.matchAll(pattern)) {
      if (matches.length === MOST_MATCHES) return { matches, isCut: true }
      matches.push(file.matchOf({ start: index, end: index + text.length }))
    }
  }
  return { matches, isCut: false }
}
