import { sha256 } from '../../base/hash'
import { isList, type Json } from '../../base/json'
import type { PlainState } from './plain-state'

const TAGS = { null: 0, false: 1, true: 2, whole: 3, number: 4, text: 5, list: 6, object: 7 }

/**
 * A canonical binary form of JSON, several times quicker to write than canonical text. Each value
 * is a tag and then its content, little-endian. Keys are sorted, and -0 is 0.
 */
class Encoder {
  private bytes = new Uint8Array(4096)
  private view = new DataView(this.bytes.buffer)
  private length = 0

  get encoded(): Uint8Array {
    return this.bytes.subarray(0, this.length)
  }

  write(value: Json): void {
    if (typeof value === 'number') return this.number(value)
    if (typeof value === 'string') return this.text(value)
    if (value === null) return this.tag(TAGS.null)
    if (typeof value === 'boolean') return this.tag(value ? TAGS.true : TAGS.false)
    if (isList(value)) {
      this.tag(TAGS.list, value.length)
      for (const entry of value) this.write(entry)
      return
    }
    const keys = Object.keys(value).filter((key) => value[key] !== undefined)
    this.tag(TAGS.object, keys.length)
    for (const key of keys.sort()) {
      this.text(key)
      this.write(value[key] ?? null)
    }
  }

  private number(value: number): void {
    if (value >= 0 && value === (value | 0)) return this.tag(TAGS.whole, value)
    if (!Number.isFinite(value)) throw new Error(`Engine fault: the state holds ${value}.`)
    this.tag(TAGS.number)
    this.view.setFloat64(this.length, value, true)
    this.length += 8
  }

  private text(value: string): void {
    this.tag(TAGS.text, value.length)
    this.reserve(value.length * 3)
    for (let i = 0; i < value.length; i++) this.count(value.charCodeAt(i))
  }

  private tag(tag: number, count?: number): void {
    this.reserve(16)
    this.bytes[this.length++] = tag
    if (count !== undefined) this.count(count)
  }

  /** Seven bits a byte, lowest first. */
  private count(whole: number): void {
    let rest = whole
    for (; rest > 0x7f; rest >>>= 7) this.bytes[this.length++] = (rest & 0x7f) | 0x80
    this.bytes[this.length++] = rest
  }

  private reserve(more: number): void {
    if (this.length + more <= this.bytes.length) return
    const grown = new Uint8Array((this.length + more) * 2)
    grown.set(this.bytes)
    this.bytes = grown
    this.view = new DataView(grown.buffer)
  }
}

export function stateHash(state: PlainState): string {
  const encoder = new Encoder()
  encoder.write(state)
  return sha256(encoder.encoded)
}
