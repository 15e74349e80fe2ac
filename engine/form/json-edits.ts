import { parseTree, type Edit, type Node, type ParseError } from 'jsonc-parser'
import type { Json } from '../base/json'
import type { Path } from '../pack/origin'
import { JSON_OPTIONS, nodeAlong } from '../pack/positions'
import { layoutOf, marginAt, startOfLine, written } from './json-layout'

// jsonc-parser's own `modify` reformats the lines that it touches, and drops the comments beside
// what it removes. These change nothing but the entry and a comma.

const COMMENT = String.raw`//[^\r\n]*(?![^\r\n])|/\*(?:[^*]|\*(?!/))*\*/`
const UP_TO_COMMA = new RegExp(String.raw`(?:\s|${COMMENT})*,`, 'y')
const REST_OF_LINE = new RegExp(String.raw`(?:[ \t]*(?:${COMMENT}))*`, 'y')
const BLANKS = /[ \t]*/y
const LINE_END = /[ \t]*(?:\r\n?|\n)/y

function endOf(pattern: RegExp, text: string, from: number): number | undefined {
  pattern.lastIndex = from
  return pattern.test(text) ? pattern.lastIndex : undefined
}

const replace = (start: number, end: number, content: string): Edit => ({
  offset: start,
  length: end - start,
  content,
})
const insert = (at: number, content: string) => replace(at, at, content)

type Extent = Pick<Node, 'offset' | 'length'>

/** One entry of a list or an object, with what stands around it. */
class Entry {
  readonly start: number
  readonly end: number
  readonly comma: number | undefined
  /** Just past its comma, or itself, and any comment that follows on the line. */
  readonly tail: { readonly start: number; readonly end: number }
  readonly startsLine: boolean

  constructor(text: string, { offset, length }: Extent) {
    this.start = offset
    this.end = offset + length
    const pastComma = endOf(UP_TO_COMMA, text, this.end)
    this.comma = pastComma === undefined ? undefined : pastComma - 1
    const start = pastComma ?? this.end
    this.tail = { start, end: endOf(REST_OF_LINE, text, start) ?? start }
    this.startsLine = startOfLine(text, offset) + marginAt(text, offset).length === offset
  }
}

/** Writes an entry after the last of a list or an object, on a line of its own if that has one. */
export function entryAfter(text: string, lastNode: Extent, entry: string): Edit[] {
  const last = new Entry(text, lastNode)
  if (!last.startsLine) return [insert(last.end, `, ${entry}`)]
  const line = layoutOf(text).lineEnd + marginAt(text, last.start) + entry
  if (last.comma !== undefined) return [insert(last.tail.end, `${line},`)]
  return last.tail.end === last.end
    ? [insert(last.end, `,${line}`)]
    : [insert(last.end, ','), insert(last.tail.end, line)]
}

/** Minimal edits to a file of JSON, which keep its comments, layout and line ends. */
export class JsonText {
  private readonly root: Node

  constructor(private readonly text: string) {
    const errors: ParseError[] = []
    const root = parseTree(text, errors, JSON_OPTIONS)
    if (!root || errors.length > 0) throw new Error('The file has a syntax error. Mend that first.')
    this.root = root
  }

  /** Objects on the way that are not there are made. */
  set(path: Path, value: Json): Edit[] {
    const { node, isExact } = nodeAlong(this.root, path)
    if (isExact)
      return [replace(node.offset, node.offset + node.length, this.write(value, node.offset))]
    const key = String(path.at(-1))
    const holder = nodeAlong(this.root, path.slice(0, -1))
    if (!holder.isExact || holder.node.type !== 'object')
      return this.set(path.slice(0, -1), { [key]: value })
    return this.add(holder.node, value, `${JSON.stringify(key)}: `)
  }

  append(list: Path, value: Json): Edit[] {
    const { node, isExact } = nodeAlong(this.root, list)
    return isExact && node.type === 'array' ? this.add(node, value, '') : this.set(list, [value])
  }

  remove(path: Path): Edit[] {
    const { text } = this
    const { holder, entries, index } = this.siblings(path)
    const [before, entry, after] = [entries[index - 1], entries[index], entries[index + 1]]
    if (!holder || !entry) return []
    const inside = [holder.offset + 1, holder.offset + holder.length - 1] as const
    const around = text.slice(inside[0], entry.start) + text.slice(entry.end, inside[1])
    if (/^\s*,?\s*$/.test(around)) return [replace(...inside, '')]

    const comma = entry.comma ?? before?.comma
    const isOwnComma = comma === entry.end
    const end = isOwnComma ? entry.end + 1 : entry.end
    const others = comma === undefined || isOwnComma ? [] : [replace(comma, comma + 1, '')]
    const pastLine = entry.startsLine ? endOf(LINE_END, text, end) : undefined
    if (pastLine !== undefined)
      return [...others, replace(startOfLine(text, entry.start), pastLine, '')]
    const isLastOnLine = !after || after.startsLine
    if (entry.startsLine || !isLastOnLine)
      return [...others, replace(entry.start, endOf(BLANKS, text, end) ?? end, '')]
    return [...others, replace(text.slice(0, entry.start).trimEnd().length, end, '')]
  }

  /** Swaps a list's entry with the next. The comments above and beside each go with it. */
  swapWithNext(path: Path): Edit[] {
    const { text } = this
    const { holder, entries, index } = this.siblings(path)
    const [first, second] = [entries[index], entries[index + 1]]
    if (!holder || !first || !second) return []
    type Stretch = { readonly start: number; readonly end: number }
    const swap = (a: Stretch, b: Stretch) => [
      replace(a.start, a.end, text.slice(b.start, b.end)),
      replace(b.start, b.end, text.slice(a.start, a.end)),
    ]
    const hasOwnLines = (entry: Entry) =>
      entry.startsLine && endOf(LINE_END, text, entry.tail.end) !== undefined
    if (!hasOwnLines(first) || !hasOwnLines(second)) return swap(first, second)
    const opening = endOf(REST_OF_LINE, text, holder.offset + 1) ?? first.start
    const withLead = (entry: Entry, from: number) => ({
      start: endOf(/\s*/y, text, from) ?? from,
      end: entry.end,
    })
    const [upper, lower] = [
      withLead(first, entries[index - 1]?.tail.end ?? opening),
      withLead(second, first.tail.end),
    ]
    return [...swap(upper, lower), ...swap(first.tail, second.tail)].filter(
      ({ length, content }) => length > 0 || content !== '',
    )
  }

  private siblings(path: Path) {
    const { node, isExact } = nodeAlong(this.root, path)
    const own = node.parent?.type === 'property' ? node.parent : node
    const holder = isExact ? own.parent : undefined
    const children = holder?.children ?? []
    return {
      holder,
      entries: children.map((child) => new Entry(this.text, child)),
      index: children.indexOf(own),
    }
  }

  private write(value: Json, at: number): string {
    return written(value, marginAt(this.text, at), layoutOf(this.text))
  }

  private add(holder: Node, value: Json, key: string): Edit[] {
    const lastNode = holder.children?.at(-1)
    if (!lastNode) return this.addFirst(holder, value, key)
    return entryAfter(this.text, lastNode, key + this.write(value, lastNode.offset))
  }

  private addFirst({ offset, length, type }: Node, value: Json, key: string): Edit[] {
    const { text } = this
    const [start, end] = [offset + 1, offset + length - 1]
    const isBlank = text.slice(start, end).trim() === ''
    const entry = key + this.write(value, offset)
    if (!isBlank) return [insert(start, `${entry} `)]
    if (type === 'object') return [replace(start, end, ` ${entry} `)]
    if (typeof value !== 'object') return [replace(start, end, entry)]
    const layout = layoutOf(text)
    const margin = marginAt(text, offset)
    const inner = margin + layout.indent
    return [
      replace(
        start,
        end,
        `${layout.lineEnd}${inner}${written(value, inner, layout)}${layout.lineEnd}${margin}`,
      ),
    ]
  }
}
