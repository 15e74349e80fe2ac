/** One open file at one moment. Each change makes a new one. */
export interface Buffer {
  /** Relative to the pack, with `/`. */
  readonly path: string
  /** With its line ends as they are in the file, and without its BOM. */
  readonly text: string
  /** Goes up with every change, undo included. */
  readonly version: number
  /** The text as it was last read or written. */
  readonly savedText: string
  readonly bom: boolean
  /** Why it cannot be edited, in words for the author. */
  readonly readOnly?: string | undefined
}

export const isDirty = (buffer: Buffer): boolean => buffer.text !== buffer.savedText

const BOM = '\uFEFF'
const NOT_UTF8 =
  'This file is not UTF-8, so editing it here would lose characters. Save it as UTF-8 in the editor that made it.'

export function decode(bytes: Uint8Array): Pick<Buffer, 'text' | 'bom' | 'readOnly'> {
  const whole = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)
  const bom = whole.startsWith(BOM)
  const again = new TextEncoder().encode(whole)
  const exact = again.length === bytes.length && again.every((byte, at) => byte === bytes[at])
  return { text: bom ? whole.slice(1) : whole, bom, readOnly: exact ? undefined : NOT_UTF8 }
}

export const encode = ({ text, bom }: Buffer): Uint8Array =>
  new TextEncoder().encode(bom ? BOM + text : text)
