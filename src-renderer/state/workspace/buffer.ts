import type { Stamp } from '#main/services/contract'

/** The file changed on disk under unsaved text. A save is refused until the author has chosen. */
interface Conflict {
  /** The file's stamp now, or null if it was deleted. */
  readonly stamp: Stamp | null
  /** The text that both sides started from, if this window ever saw it. */
  readonly baseText: string | undefined
}

/** One open file at one moment. Each change makes a new one. */
export interface Buffer {
  /** Relative to the pack, with `/`. */
  readonly path: string
  /** With its line ends as they are in the file, and without its BOM. */
  readonly text: string
  /** Goes up with every change, undo included. */
  readonly version: number
  /** The file's text as it was last read or written. */
  readonly savedText: string
  /** That of the file which `text` was edited from, or null if there was none. */
  readonly stamp: Stamp | null
  readonly bom: boolean
  readonly conflict?: Conflict | undefined
  /** Why it cannot be edited, in words for the author. */
  readonly readOnly?: string | undefined
}

export interface DiskFile {
  readonly text: string
  readonly stamp: Stamp | null
  readonly readOnly?: string
}

export const isDirty = (buffer: Buffer): boolean => buffer.text !== buffer.savedText

const BOM = '\uFEFF'

export function splitBom(whole: string): Pick<Buffer, 'text' | 'bom'> {
  const bom = whole.startsWith(BOM)
  return { text: bom ? whole.slice(1) : whole, bom }
}

/** What its file is to hold. */
export const wholeText = ({ text, bom }: Buffer): string => (bom ? BOM + text : text)

/** The buffer as if it had been edited from what the disk holds now. */
export const rebased = (buffer: Buffer): Buffer =>
  buffer.conflict ? { ...buffer, stamp: buffer.conflict.stamp, conflict: undefined } : buffer

/** The buffer, with its own text, once it knows what the disk holds. */
export function facing(buffer: Buffer, file: DiskFile | undefined): Buffer {
  const stamp = file?.stamp ?? null
  const { text: savedText, bom } = file ? splitBom(file.text) : { text: '', bom: buffer.bom }
  const baseText = buffer.conflict ? buffer.conflict.baseText : buffer.savedText
  const conflict = stamp === buffer.stamp ? undefined : { stamp, baseText }
  return { ...buffer, savedText, bom, conflict }
}
