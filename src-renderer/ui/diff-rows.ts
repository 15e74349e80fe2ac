import { diffArrays } from 'diff'

export type DiffRow =
  /** Lines count from 1. One that is only on the other side has no number. */
  | {
      readonly is: 'same' | 'removed' | 'added'
      readonly text: string
      readonly before?: number
      readonly after?: number
    }
  | { readonly is: 'skipped'; readonly lines: number }

const CONTEXT_LINES = 3

/** Past so many changed lines the search is slow, and the two are shown whole. */
const MOST_EDITS = 2_000

const linesOf = (text: string) => (text === '' ? [] : text.split(/\r\n|\r|\n/))

/** The lines that differ, with a few around them. Line ends are no difference. */
export function diffRows(beforeText: string, afterText: string): DiffRow[] {
  const [from, to] = [linesOf(beforeText), linesOf(afterText)]
  const runs = diffArrays(from, to, { maxEditLength: MOST_EDITS }) ?? [
    { value: from, removed: true, added: false },
    { value: to, removed: false, added: true },
  ]
  if (!runs.some(({ added, removed }) => added || removed)) return []
  let before = 0
  let after = 0
  return runs.flatMap(({ value, added, removed }, index): DiffRow[] => {
    if (added) return value.map((text) => ({ is: 'added', text, after: ++after }))
    if (removed) return value.map((text) => ({ is: 'removed', text, before: ++before }))
    const rows = value.map((text): DiffRow => ({
      is: 'same',
      text,
      before: ++before,
      after: ++after,
    }))
    const head = index === 0 ? 0 : CONTEXT_LINES
    const lines = rows.length - head - (index === runs.length - 1 ? 0 : CONTEXT_LINES)
    return lines > 1 ? rows.toSpliced(head, lines, { is: 'skipped', lines }) : rows
  })
}
