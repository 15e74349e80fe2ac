import { isList, type Json } from '../base/json'

const WIDEST = 100

/** How a file is laid out, so that what is added looks like the rest. */
export interface Layout {
  readonly lineEnd: string
  readonly indent: string
}

export const PLAIN: Layout = { lineEnd: '\n', indent: '  ' }

export const layoutOf = (text: string): Layout => ({
  lineEnd: /\r\n?|\n/.exec(text)?.[0] ?? PLAIN.lineEnd,
  indent: /^[ \t]+(?=["{[])/m.exec(text)?.[0] ?? PLAIN.indent,
})

function partsOf(value: Json & object, write: (part: Json) => string): string[] {
  if (isList(value)) return value.map(write)
  return Object.entries(value).flatMap(([key, held]) =>
    held === undefined ? [] : `${JSON.stringify(key)}: ${write(held)}`,
  )
}

export function onOneLine(value: Json): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const inside = partsOf(value, onOneLine).join(', ')
  return isList(value) ? `[${inside}]` : inside === '' ? '{}' : `{ ${inside} }`
}

/** A value as people write it: on one line if it fits. `margin` is the indent of its first line. */
export function written(value: Json, margin: string, layout: Layout): string {
  const short = onOneLine(value)
  if (typeof value !== 'object' || value === null || margin.length + short.length <= WIDEST)
    return short
  const { lineEnd } = layout
  const inner = margin + layout.indent
  const lines = partsOf(value, (part) => written(part, inner, layout)).map((part) => inner + part)
  const [open, close] = isList(value) ? '[]' : '{}'
  return `${open}${lineEnd}${lines.join(`,${lineEnd}`)}${lineEnd}${margin}${close}`
}

export const startOfLine = (text: string, offset: number): number =>
  offset === 0
    ? 0
    : Math.max(text.lastIndexOf('\n', offset - 1), text.lastIndexOf('\r', offset - 1)) + 1

export const marginAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(startOfLine(text, offset), offset))?.[0] ?? ''
