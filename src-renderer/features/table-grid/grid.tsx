import { blankOf } from '#engine/kit/columns'
import { useVirtualizer } from '@tanstack/react-virtual'
import { useEffect, useId, useMemo, useRef } from 'react'
import { useBuild } from '../../state/build'
import { offsetAt } from '../../state/workspace/text-edit'
import { useKeptScroll } from '../../ui/use-kept-scroll'
import { CellEditor } from './cell-editor'
import { textOf } from './cell-text'
import { blockOf, moved, within } from './selection'
import type { Column, Sheet } from './sheet'
import { NAME, useTyping, type GridProps } from './use-typing'

const ROW_PX = 24
const MEASURED_ROWS = 200

function widthsOf(sheet: Sheet): string {
  const rows = sheet.rows.slice(0, MEASURED_ROWS)
  const widthOf = (column: Column) => {
    const lengths = rows.map((_, row) => textOf(sheet.valueAt(row, column)).length)
    return `${Math.min(36, Math.max(6, column.id.length, ...lengths)) + 3}ch`
  }
  return sheet.columns.map(widthOf).join(' ')
}

/** What is wrong in the file, by the offset at which it starts. */
function useProblems(file: string, { text }: Sheet): ReadonlyMap<number | undefined, string> {
  const diagnostics = useBuild((build) => build.diagnostics)
  return useMemo(() => {
    const here = diagnostics.filter((each) => each.file === file)
    return new Map(here.map((each) => [offsetAt(text, each), `${each.message} ${each.hint ?? ''}`]))
  }, [diagnostics, file, text])
}

/** The cells, worked as a spreadsheet's are. It is one stop for Tab; arrows move in it. */
export function Grid(props: GridProps) {
  const { id, file, sheet, isLocked, selection, select } = props
  const { at, from } = selection
  const block = blockOf(selection)
  const activeId = useId()
  const element = useRef<HTMLDivElement>(null)
  const problems = useProblems(file, sheet)
  const { typing, setTyping, textAt, begin, enter, onKeyDown, onClipboard } = useTyping(
    props,
    problems,
  )
  const gridTemplateColumns = useMemo(() => widthsOf(sheet), [sheet])
  const virtual = useVirtualizer({
    count: sheet.rows.length,
    getScrollElement: () => element.current,
    estimateSize: () => ROW_PX,
    paddingStart: ROW_PX,
    scrollPaddingStart: ROW_PX,
    overscan: 12,
  })
  useKeptScroll(virtual)

  useEffect(() => {
    if (at.row >= 0) virtual.scrollToIndex(at.row)
    document.getElementById(activeId)?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [at.row, at.column, activeId, virtual])

  function cell(row: number, column: Column, index: number) {
    const spot = { row, column: index }
    const isActive = row === at.row && index === at.column
    const isInBlock =
      row >= block.top && row <= block.bottom && index >= block.left && index <= block.right
    const label = row < 0 ? `Column ${column.id}` : `${textAt({ row, column: 0 })} ${column.id}`
    const problem = problems.size > 0 ? problems.get(sheet.offsetOf(row, index)) : undefined
    const usual = column.type === 'id' ? '' : textOf(column.usual ?? blankOf(column.type))
    const text = textAt(spot)
    return (
      <div
        key={index}
        id={isActive ? activeId : undefined}
        role={row < 0 ? 'columnheader' : index === 0 ? 'rowheader' : 'gridcell'}
        aria-label={label}
        aria-selected={isActive || (isInBlock && at.row >= 0)}
        aria-invalid={problem !== undefined}
        data-type={column.type}
        data-active={isActive || undefined}
        title={problem ?? (row < 0 ? `${column.type}. ${column.description ?? ''}` : text)}
        onPointerDown={({ shiftKey }) => select(spot, shiftKey ? from : undefined)}
        onPointerEnter={({ buttons }) => buttons === 1 && !typing && select(spot, from)}
        onDoubleClick={() => begin()}
      >
        {typing?.row === row && typing.column === index ? (
          <CellEditor
            label={label}
            column={row < 0 ? NAME : column}
            start={typing.start}
            onEnd={(entered, toward) => {
              setTyping(undefined)
              if (entered !== undefined) enter(spot, entered)
              if (toward === undefined) return
              select(within(sheet, moved(spot, toward, false) ?? spot))
              element.current?.focus()
            }}
          />
        ) : (
          <span className={text ? 'ellipsis' : 'ellipsis table-usual'}>{text || usual}</span>
        )}
      </div>
    )
  }

  const line = (row: number, top?: number) => (
    <div key={row} role="row" aria-rowindex={row + 2} style={{ gridTemplateColumns, top }}>
      {sheet.columns.map((column, index) => cell(row, column, index))}
    </div>
  )

  return (
    <div
      ref={element}
      className="panel-body mono"
      role="grid"
      aria-label={`Rows of ${id}`}
      aria-rowcount={sheet.rows.length + 1}
      aria-multiselectable
      aria-readonly={isLocked}
      aria-activedescendant={activeId}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onCopy={onClipboard}
      onCut={onClipboard}
      onPaste={onClipboard}
    >
      <div role="rowgroup" style={{ height: virtual.getTotalSize() }}>
        {line(-1)}
        {virtual.getVirtualItems().map(({ index, start }) => line(index, start))}
      </div>
      {sheet.rows.length === 0 && (
        <p className="muted">Add a row, or paste some from a spreadsheet.</p>
      )}
    </div>
  )
}
