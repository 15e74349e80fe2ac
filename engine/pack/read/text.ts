import type { Complaint } from '../../base/diagnostic'
import { grouped, LIMITS } from '../../base/limits'
import type { Span } from '../../expr/problem'
import { isUnread, type FileContent } from '../files'
import { utf8 } from '../utf8'

/** A complaint about some of a file's text. */
export type Fault = Complaint & { readonly span: Span }

/** A file's text, less a BOM. With a fault, it is only as much as could be made out. */
export interface Decoded {
  readonly text: string
  readonly fault?: Fault
}

export const LONE_SURROGATE = /\p{Surrogate}/u

const SAVE_AS_UTF8 = 'Save the file with the encoding UTF-8.'

const unreadable = (reason: string): Fault => ({
  code: 'source.unreadable',
  message: `This cannot be read: ${reason}.`,
  span: { start: 0, end: 0 },
})

const TOO_LARGE: Fault = {
  code: 'limit.file_size',
  message: `This file is over the limit of 16 MiB (${grouped(LIMITS.fileBytes)} bytes).`,
  hint: 'Spread its documents over several files.',
  span: { start: 0, end: 0 },
}

/** In UTF-16, every other byte of ASCII is zero. Its BOM is two bytes that UTF-8 does not allow. */
const looksLikeUtf16 = (text: string) => text.slice(0, 4).includes('\0')

function notUtf8(text: string, at: number): Decoded {
  const isUtf16 = looksLikeUtf16(text)
  const message = isUtf16
    ? 'This file was saved as UTF-16 (which Notepad and PowerShell call "Unicode"), not as UTF-8.'
    : 'This character is not valid UTF-8. The file may have been saved as ANSI or Latin-1.'
  const span = isUtf16 ? { start: 0, end: 0 } : { start: at, end: at + 1 }
  const fault = { code: 'source.encoding', message, hint: SAVE_AS_UTF8, span }
  return { text: isUtf16 ? text.replaceAll('\0', '').replaceAll('\uFFFD', '') : text, fault }
}

function checked(text: string): Decoded {
  if (looksLikeUtf16(text)) return notUtf8(text, 0)
  const broken = text.search(LONE_SURROGATE)
  return broken < 0 ? { text } : notUtf8(text, broken)
}

export function decode(content: FileContent): Decoded {
  if (isUnread(content)) {
    return { text: '', fault: content.unread === 'failed' ? unreadable(content.reason) : TOO_LARGE }
  }
  if (content.length > LIMITS.fileBytes) return { text: '', fault: TOO_LARGE }
  if (typeof content === 'string') return checked(content.replace(/^\uFEFF/, ''))
  try {
    return checked(utf8(content))
  } catch {
    const text = utf8(content, { fatal: false })
    return notUtf8(text, text.indexOf('\uFFFD'))
  }
}
