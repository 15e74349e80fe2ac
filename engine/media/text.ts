import { utf8 } from '../pack/utf8'
import { hasTag } from './bytes'
import { damaged, notA, unsupported } from './refusals'

/** The text of a file that describes other media. `what` it should be is for the message. */
export function textOf(path: string, bytes: Uint8Array, what: string): string {
  if (hasTag(bytes, 0, '\xff\xfe') || hasTag(bytes, 0, '\xfe\xff') || bytes[1] === 0) {
    throw unsupported(path, 'was saved as UTF-16', 'Save it with the encoding UTF-8.')
  }
  try {
    return utf8(bytes)
  } catch {
    throw notA(path, bytes, `${what} in UTF-8`)
  }
}

/** Whatever it is, it has yet to be checked. */
export function jsonOf(path: string, bytes: Uint8Array, what: string) {
  const text = textOf(path, bytes, what)
  try {
    return JSON.parse(text)
  } catch (error) {
    if (!text.includes('{') || !(error instanceof Error)) throw notA(path, bytes, what)
    throw damaged(path, `it is not strict JSON (${error.message})`)
  }
}
