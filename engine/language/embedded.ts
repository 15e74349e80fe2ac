import type { Site } from '../base/diagnostic'
import type { Environment } from '../expr/environment'
import type { Span } from '../expr/problem'
import { splitText } from '../expr/text'
import type { ValueType } from '../expr/value'
import { offsetInString } from '../pack/positions'
import type { Game } from './game'
import type { JsonNode } from './json-tree'
import type { Spot } from './spots'

/** Some text that stands in a file, perhaps with escapes, and the way between their offsets. */
export interface Embedded {
  readonly src: string
  /** Where a stretch of it is written in the file. */
  written(span: Span): Span
  /** How far into it an offset of the file is. */
  indexAt(offset: number): number
}

export interface EmbeddedExpr extends Embedded {
  readonly environment: Environment
  readonly expected?: ValueType | undefined
  readonly site: Site
  /** The string that holds it. An Expr that stands bare in a tour has none. */
  readonly spot?: Spot
}

export const verbatim = (src: string, from: number): Embedded => ({
  src,
  written: ({ start, end }) => ({ start: from + start, end: from + end }),
  indexAt: (offset) => offset - from,
})

export function valueOfString(text: string, node: JsonNode): Embedded {
  const src = typeof node.value === 'string' ? node.value : ''
  if (!text.slice(node.start, node.end).includes('\\')) return verbatim(src, node.start + 1)
  const offsetOf = (index: number) => offsetInString(text, node.start, index)
  return {
    src,
    written: ({ start, end }) => ({ start: offsetOf(start), end: offsetOf(end) }),
    indexAt: (offset) => text.slice(node.start + 1, offset).replace(/\\u.{4}|\\./g, '_').length,
  }
}

const partOf = (whole: Embedded, src: string, from: number): Embedded => ({
  src,
  written: ({ start, end }) => whole.written({ start: from + start, end: from + end }),
  indexAt: (offset) => whole.indexAt(offset) - from,
})

export const wholeSpan = (embedded: Embedded): Span =>
  embedded.written({ start: 0, end: embedded.src.length })

/** The Expr that a string is, or those in its words. */
export function exprsOf(spot: Spot, text: string, { environments }: Game): EmbeddedExpr[] {
  const { node, place } = spot
  const { type } = place.field
  if (node?.type !== 'string' || (type !== 'expr' && type !== 'text')) return []
  const value = valueOfString(text, node)
  const around = {
    environment: environments.at(place),
    expected: environments.resultAt(place),
    site: place.site,
    spot,
  }
  if (type === 'expr') return [{ ...value, ...around }]
  const { parts, unclosed = '' } = splitText(value.src)
  return [...parts, unclosed]
    .filter((part) => typeof part !== 'string')
    .map(({ src, start }) => ({ ...partOf(value, src, start), ...around }))
}
