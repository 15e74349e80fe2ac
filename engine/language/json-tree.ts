import { createScanner } from 'jsonc-parser'
import type { Json } from '../base/json'
import { LIMITS } from '../base/limits'
import type { Span } from '../expr/problem'

// A parser that gives up on a half-typed entry loses the entries after it, and one of those may be
// the tag that says what the object is. This one keeps every key and value that it can make out.

export interface JsonNode extends Span {
  /** A `word` is a number, a bool, null or anything else with no quotes. */
  readonly type: 'object' | 'array' | 'string' | 'word'
  readonly value: Json | undefined
  /** An object or a list that is not closed reaches to whatever ends it. */
  readonly isClosed: boolean
  readonly entries: readonly JsonEntry[]
}

/** A field of an object or an item of a list, with as many of its parts as have been typed. */
export interface JsonEntry extends Span {
  readonly key?: JsonNode | undefined
  /** The offset after its colon. */
  readonly colon?: number | undefined
  readonly node?: JsonNode | undefined
  /** The offset of the comma after it. */
  readonly comma?: number | undefined
}

export interface JsonTree {
  readonly root: JsonNode | undefined
  readonly comments: readonly Span[]
}

interface Token extends Span {
  readonly first: string
  readonly written: string
  readonly value: string
}

const WORDS = new Map<string, Json>([
  ['true', true],
  ['false', false],
  ['null', null],
])

function leaf({ first, written, value, start, end }: Token): JsonNode {
  const span = { start, end, entries: [] }
  if (first === '"') {
    return { ...span, type: 'string', value, isClosed: /[^\\](\\\\)*"$/.test(written) }
  }
  const meant = /^-?\d/.test(written) ? Number(written) : WORDS.get(written)
  return { ...span, type: 'word', value: meant, isClosed: true }
}

class Parser {
  readonly comments: Span[] = []
  private readonly tokens: Token[] = []
  private at = 0

  constructor(
    text: string,
    private readonly within: Span,
  ) {
    const scanner = createScanner(text.slice(0, within.end))
    scanner.setPosition(within.start)
    for (let start = within.start; start < within.end;) {
      scanner.scan()
      const end = Math.min(scanner.getPosition(), within.end)
      const written = text.slice(start, end)
      if (/^\/[/*]/.test(written)) this.comments.push({ start, end })
      else if (written.trim() !== '') {
        this.tokens.push({
          first: written.charAt(0),
          written,
          value: scanner.getTokenValue(),
          start,
          end,
        })
      }
      start = end
    }
  }

  value(depth: number): JsonNode | undefined {
    const token = this.tokens[this.at]
    if (!token || '}],:'.includes(token.first)) return undefined
    this.at++
    const opens = '{['.includes(token.first) && depth < LIMITS.nesting
    return opens ? this.container(token, depth + 1) : leaf(token)
  }

  private take(mark: string): Token | undefined {
    return this.tokens[this.at]?.first === mark ? this.tokens[this.at++] : undefined
  }

  private get isAtKey(): boolean {
    return this.tokens[this.at]?.first === '"' && this.tokens[this.at + 1]?.first === ':'
  }

  private container({ first, start }: Token, depth: number): JsonNode {
    const isObject = first === '{'
    const entries: JsonEntry[] = []
    for (let next = this.tokens[this.at]; next; next = this.tokens[this.at]) {
      // What can only belong to the container around this one ends it.
      if ('}]'.includes(next.first) || (isObject ? next.first === '{' : this.isAtKey)) break
      if (',:'.includes(next.first)) this.at++
      else entries.push(this.entry(next, isObject, depth))
    }
    const close = this.take(isObject ? '}' : ']')
    return {
      type: isObject ? 'object' : 'array',
      value: isObject ? objectOf(entries) : entries.map(({ node }) => node?.value ?? null),
      start,
      end: close?.end ?? this.tokens[this.at]?.start ?? this.within.end,
      isClosed: close !== undefined,
      entries,
    }
  }

  private entry({ start }: Token, isField: boolean, depth: number): JsonEntry {
    const key = isField ? this.value(depth) : undefined
    const colon = key && this.take(':')?.end
    const node = !isField || (colon && !this.isAtKey) ? this.value(depth) : undefined
    const end = node?.end ?? colon ?? key?.end ?? start
    return { key, colon, node, comma: this.take(',')?.start, start, end }
  }
}

export const nameOf = ({ key }: JsonEntry): string =>
  typeof key?.value === 'string' ? key.value : ''

const objectOf = (entries: readonly JsonEntry[]): Json =>
  Object.fromEntries(entries.map((entry) => [nameOf(entry), entry.node?.value]))

/** The JSON in a stretch of a text. Offsets count from the start of the whole text. */
export function parseJsonTree(text: string, within: Span): JsonTree {
  const parser = new Parser(text, within)
  return { root: parser.value(0), comments: parser.comments }
}

/** Whether a cursor is between a node's quotes or brackets, or touches a bare word. */
export const holdsCursor = ({ type, start, end, isClosed }: JsonNode, offset: number): boolean =>
  type === 'word'
    ? touches({ start, end }, offset)
    : start < offset && offset < end + (isClosed ? 0 : 1)

export const touches = ({ start, end }: Span, offset: number): boolean =>
  start <= offset && offset <= end

export const overlap = (a: Span, b: Span): boolean => a.start <= b.end && b.start <= a.end

/** The text between a string's quotes. */
export const insideOf = ({ start, end, isClosed }: JsonNode): Span => ({
  start: start + 1,
  end: isClosed ? end - 1 : end,
})
