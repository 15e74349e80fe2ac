/** Replaces part of a text. It has the shape of jsonc-parser's edits. */
export interface TextEdit {
  readonly offset: number
  readonly length: number
  readonly content: string
}

/** Lines and columns count from 1. */
export interface Position {
  readonly line: number
  readonly column: number
}

/** An edit by line and column, which means the same whatever a file's line ends are. */
export interface RangeEdit extends Position {
  readonly endLine: number
  readonly endColumn: number
  readonly content: string
}

const LINE_END = /\r\n|\r|\n/g

export const lineEndOf = (text: string): string => /\r\n|\r|\n/.exec(text)?.[0] ?? '\n'

export function offsetAt(text: string, { line, column }: Position): number {
  let start = 0
  let reached = 1
  for (const end of text.matchAll(LINE_END)) {
    if (reached++ === line) return Math.min(start + column - 1, end.index)
    start = end.index + end[0].length
  }
  return reached === line ? Math.min(start + column - 1, text.length) : text.length
}

export function positionAt(text: string, offset: number): Position {
  const lines = text.slice(0, offset).split(LINE_END)
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 }
}

function byOffset(text: string, edit: TextEdit | RangeEdit): TextEdit {
  if ('offset' in edit) return edit
  const offset = offsetAt(text, edit)
  const end = offsetAt(text, { line: edit.endLine, column: edit.endColumn })
  return { offset, length: end - offset, content: edit.content }
}

/** Edits by offset and in order, whose new lines end as the text's own do. */
export function fitEdits(text: string, edits: readonly (TextEdit | RangeEdit)[]): TextEdit[] {
  const lineEnd = lineEndOf(text)
  return edits
    .map((edit) => ({ ...byOffset(text, edit), content: edit.content.replace(LINE_END, lineEnd) }))
    .sort((a, b) => a.offset - b.offset)
}

/** Applies edits that are in order and do not overlap, and gives those that would undo them. */
export function applyEdits(
  text: string,
  edits: readonly TextEdit[],
): { text: string; inverse: TextEdit[] } {
  const inverse: TextEdit[] = []
  let edited = ''
  let read = 0
  for (const { offset, length, content } of edits) {
    if (offset < read) throw new Error('Two edits to one file overlap.')
    edited += text.slice(read, offset)
    read = offset + length
    inverse.push({
      offset: edited.length,
      length: content.length,
      content: text.slice(offset, read),
    })
    edited += content
  }
  return { text: edited + text.slice(read), inverse }
}

/** One edit that turns a text into another, leaving the whole lines that both start and end with. */
export function editBetween(before: string, after: string): TextEdit {
  const shared = Math.min(before.length, after.length)
  let head = 0
  while (head < shared && before[head] === after[head]) head++
  head = head === 0 ? 0 : before.lastIndexOf('\n', head - 1) + 1
  let tail = 0
  while (tail < shared - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  const lineEnd = before.indexOf('\n', before.length - tail)
  tail = lineEnd < 0 ? 0 : before.length - lineEnd - 1
  return {
    offset: head,
    length: before.length - tail - head,
    content: after.slice(head, after.length - tail),
  }
}
