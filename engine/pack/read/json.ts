import { visit, type JSONVisitor, type ParseErrorCode } from 'jsonc-parser'
import type { Json } from '../../base/json'
import { LIMITS } from '../../base/limits'
import { JSON_OPTIONS } from '../positions'
import { quoted } from '../words'
import { syntaxFault } from './syntax-errors'
import { LONE_SURROGATE, type Fault } from './text'

export interface ParsedJson {
  /** As much as could be made out. */
  readonly value: Json | undefined
  readonly faults: readonly Fault[]
  /** The value is a guess, good for the names in it and not worth checking. */
  readonly isBroken: boolean
  /** The values under keys that were there already. */
  readonly dropped: readonly Json[]
  /** Each entry of an outermost list, by its text. */
  readonly entries: ReadonlyMap<string, Json>
}

interface Open {
  readonly container: Json[] | Record<string, Json>
  readonly offset: number
  key?: string | undefined
}

class TooDeep extends Error {}

class Builder {
  value: Json | undefined
  readonly faults: Fault[] = []
  readonly dropped: Json[] = []
  syntax: Fault | undefined
  readonly entries = new Map<string, Json>()
  private readonly open: Open[] = []

  constructor(
    private readonly text: string,
    private readonly earlier: ParsedJson['entries'] | undefined,
  ) {}

  readonly visitor: JSONVisitor = {
    onObjectBegin: (offset) => this.begin({}, offset),
    onArrayBegin: (offset) => this.begin([], offset),
    onObjectEnd: (offset) => this.end(offset),
    onArrayEnd: (offset) => this.end(offset),
    onObjectProperty: (key, offset, length) => this.key(key, offset, length),
    onLiteralValue: (value: Json, offset, length) => this.put(this.sound(value, offset, length)),
    onError: (error, offset, length) => this.tripped(error, offset, length),
  }

  private begin(container: Open['container'], offset: number): void {
    if (this.open.push({ container, offset }) <= LIMITS.nesting) return
    const message = `This is nested deeper than the limit of ${LIMITS.nesting} levels.`
    this.syntax ??= { code: 'limit.nesting', message, span: { start: offset, end: offset + 1 } }
    throw new TooDeep()
  }

  private end(offset: number): void {
    const closed = this.open.pop()
    if (!closed) return
    if (this.open.length !== 1 || !Array.isArray(this.open[0]?.container)) {
      this.put(closed.container)
      return
    }
    // An entry whose text is as it was keeps its identity, and so all that was worked out from it.
    const written = this.text.slice(closed.offset, offset + 1)
    const entry = this.earlier?.get(written) ?? closed.container
    this.entries.set(written, entry)
    this.put(entry)
  }

  private key(key: string, offset: number, length: number): void {
    const holder = this.open.at(-1)
    if (!holder) return
    this.sound(key, offset, length)
    const isRepeated = Object.hasOwn(holder.container, key)
    holder.key = isRepeated ? undefined : key
    if (!isRepeated) return
    this.faults.push({
      code: 'json.duplicate_key',
      message: `The key ${quoted(key)} is in this object twice.`,
      hint: 'Keep one of them.',
      span: { start: offset, end: offset + length },
    })
  }

  private put(value: Json): void {
    const holder = this.open.at(-1)
    if (!holder) this.value = value
    else if (Array.isArray(holder.container)) holder.container.push(value)
    else if (holder.key === '__proto__') {
      // Assigning would set the prototype. Defined, it is a key like any other.
      Object.defineProperty(holder.container, holder.key, { value, enumerable: true })
    } else if (holder.key !== undefined) holder.container[holder.key] = value
    else this.dropped.push(value)
  }

  /** Reports what JSON can spell and canonical JSON cannot. */
  private sound(value: Json, offset: number, length: number): Json {
    if (typeof value === 'number' && !Number.isFinite(value)) {
      const message = 'This number is too large to be finite.'
      this.faults.push({
        code: 'json.number',
        message,
        span: { start: offset, end: offset + length },
      })
    } else if (typeof value === 'string' && LONE_SURROGATE.test(value)) {
      this.faults.push({
        code: 'json.surrogate',
        message: 'This text escapes half of a character: a lone surrogate.',
        hint: 'Type the character itself, or escape both of its halves.',
        span: { start: offset, end: offset + length },
      })
    }
    return value
  }

  private tripped(error: ParseErrorCode, offset: number, length: number): void {
    this.syntax ??= syntaxFault(error, this.text, offset, length)
  }
}

/** JSON with comments and trailing commas. Past a syntax error all is a guess, so one is reported. */
export function parseJson(text: string, earlier?: ParsedJson): ParsedJson {
  const builder = new Builder(text, earlier?.entries)
  try {
    visit(text, builder.visitor, JSON_OPTIONS)
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error
  }
  const { value, faults, syntax, dropped, entries } = builder
  if (!syntax) return { value, faults, isBroken: false, dropped, entries }
  const before = faults.filter(({ span }) => span.start < syntax.span.start)
  return { value, faults: [...before, syntax], isBroken: true, dropped, entries }
}
