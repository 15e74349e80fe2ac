import { required } from '../base/invariant'
import type { Span } from '../expr/problem'
import { parseJsonTree, type JsonEntry, type JsonNode, type JsonTree } from './json-tree'

const MARKS = /"[^"\\\r\n]*(?:\\[^\r\n][^"\\\r\n]*)*"?|\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$)|[{}[\]]/g

function lazyObject(text: string, span: Span): JsonNode {
  let parsed: JsonNode | undefined
  const whole = () => (parsed ??= required(parseJsonTree(text, span).root, 'object'))
  return {
    ...span,
    type: 'object',
    isClosed: true,
    get value() {
      return whole().value
    },
    get entries() {
      return whole().entries
    },
  }
}

/**
 * A list of objects, each parsed only when it is looked into, so that a keystroke in a file of
 * thousands of documents parses one. The list has no `value`. Any other text, such as one whose
 * brackets do not pair, gives nothing.
 */
export function lazyList(text: string): JsonTree | undefined {
  const comments: Span[] = []
  const entries: (JsonEntry & { comma?: number })[] = []
  const open: number[] = []
  let read = 0
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    const end = index + mark.length
    if (open.length < 2) {
      const gap = text.slice(read, index)
      const last = entries.at(-1)
      if (/[^\s,]/.test(gap) || !`${open.length === 0 ? '[' : '{]'}/`.includes(mark.charAt(0)))
        return undefined
      if (last && gap.includes(',')) last.comma ??= read + gap.indexOf(',')
    }
    read = end
    if (mark.startsWith('/')) comments.push({ start: index, end })
    else if (mark === '{' || mark === '[') open.push(index)
    else if (mark === '}' || mark === ']') {
      const start = open.pop() ?? 0
      if (text[start] !== (mark === '}' ? '{' : '[')) return undefined
      if (open.length === 1) entries.push({ start, end, node: lazyObject(text, { start, end }) })
      if (open.length > 0) continue
      return {
        root: { type: 'array', value: undefined, start, end, isClosed: true, entries },
        comments,
      }
    }
  }
  return undefined
}
