import { useState, type ClipboardEvent, type KeyboardEvent } from 'react'
import { attempt } from '../../state/notices'
import { renameAt } from '../../state/rename'
import { positionAt } from '../../state/workspace/text-edit'
import { cleared, copied, pasted, textOf, valueOf } from './cell-text'
import { blockOf, moved, within, type Selection, type Spot } from './selection'
import type { Column, Sheet } from './sheet'

export const NAME: Column = { id: 'id', type: 'id' }

export interface GridProps {
  readonly id: string
  readonly file: string
  readonly sheet: Sheet
  readonly isLocked: boolean
  readonly selection: Selection
  readonly select: (spot: Spot, corner?: Spot) => void
  /** `work` gives the file's new text. What it throws is shown to the author. */
  readonly change: (work: () => string) => void
}

/** What keys, the clipboard and typed text do to a grid's cells. */
export function useTyping(
  { file, sheet, isLocked, selection, select, change }: GridProps,
  problems: ReadonlyMap<number | undefined, string>,
) {
  const { at, from } = selection
  const block = blockOf(selection)
  const [typing, setTyping] = useState<Spot & { start: string }>()

  const columnAt = ({ column }: Spot) => sheet.columns[column] ?? NAME
  const textAt = (spot: Spot) =>
    spot.row < 0 ? columnAt(spot).id : textOf(sheet.valueAt(spot.row, columnAt(spot)))

  function begin(start = textAt(at)) {
    if (!isLocked && (at.row >= 0 || at.column > 0)) setTyping({ ...at, start })
  }

  function enter(spot: Spot, text: string) {
    const column = columnAt(spot)
    const offset = sheet.offsetOf(spot.row, spot.column)
    if (text === textAt(spot)) return
    if (offset !== undefined && (spot.row < 0 || column.type === 'id')) {
      // Others use a row's id or a column's, so a change to one is a rename.
      const isSound = !problems.has(offset) || spot.row < 0
      if (isSound)
        return attempt(() => renameAt(file, positionAt(sheet.text, offset + 1), text.trim()))
    }
    const typed = valueOf(text, column)
    if ('value' in typed)
      change(() => sheet.withRows(spot.row, [new Map([[column.id, typed.value]])]))
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, shiftKey, altKey } = event
    if (event.target !== event.currentTarget) return
    const isFar = event.ctrlKey || event.metaKey
    const to = moved(at, key, isFar)
    const column = columnAt(at)
    if (to) select(within(sheet, to), shiftKey ? from : undefined)
    else if (isFar && key === 'a')
      select(within(sheet, { row: Infinity, column: Infinity }), { row: 0, column: 0 })
    else if (key === 'Enter' || key === 'F2') begin()
    else if ((key === 'Delete' || key === 'Backspace') && at.row >= 0)
      change(() => cleared(sheet, block))
    else if (key === ' ' && column.type === 'bool' && at.row >= 0) {
      enter(at, String((sheet.valueAt(at.row, column) ?? column.usual) !== true))
    } else if (key.length === 1 && isFar === altKey) begin(key)
    else return
    event.preventDefault()
  }

  function onClipboard(event: ClipboardEvent) {
    const { type, clipboardData } = event
    if (typing) return
    event.preventDefault()
    if (type === 'paste')
      return change(() => pasted(sheet, block, clipboardData.getData('text/plain')))
    clipboardData.setData('text/plain', copied(sheet, block))
    if (type === 'cut') change(() => cleared(sheet, block))
  }

  return { typing, setTyping, textAt, begin, enter, onKeyDown, onClipboard }
}
