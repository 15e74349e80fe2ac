import type { Stamp } from '#main/services/contract'

/** One open file at one moment. Each change makes a new one. */
export interface Buffer {
  /** Relative to the pack, with `/`. */
  readonly path: string
  /** With its line ends as they are in the file, and without its BOM. */
  readonly text: string
  /** Goes up with every change, undo included. */
  readonly version: number
  /** The text as it was last read or written, and the stamp that the file had then. */
  readonly savedText: string
  readonly stamp: Stamp | null
  readonly bom: boolean
  /** Why it cannot be edited, in words for the author. */
  readonly readOnly?: string | undefined
}

export const isDirty = (buffer: Buffer): boolean => buffer.text !== buffer.savedText

const BOM = '\uFEFF'

export function splitBom(whole: string): Pick<Buffer, 'text' | 'bom'> {
  const bom = whole.startsWith(BOM)
  return { text: bom ? whole.slice(1) : whole, bom }
}

/** What its file is to hold. */
export const wholeText = ({ text, bom }: Buffer): string => (bom ? BOM + text : text)
