import { COLUMN_TYPES } from '#engine/kit/columns'
import { ArrowDown, ArrowUp, Plus, Table2, Trash2 } from 'lucide-react'
import { useMemo, useState } from 'react'
import type { DocumentPreviewProps } from '../../feature'
import { useCurrentDocument } from '../../state/current-document'
import { attempt } from '../../state/notices'
import { useBuffer, workspace } from '../../state/workspace'
import { editBetween } from '../../state/workspace/text-edit'
import { Banner, Button, EmptyState, IconButton, Select, Toolbar } from '../../ui/controls'
import { Grid } from './grid'
import { blockOf, within, type Selection, type Spot } from './selection'
import { Sheet } from './sheet'
import type { GridProps } from './use-typing'
import './table-grid.css'

const START: Spot = { row: 0, column: 0 }

function Tools({ sheet, selection, select, change, isLocked }: GridProps) {
  const { row, column } = selection.at
  const { top, bottom } = blockOf(selection)
  const { rows, columns } = sheet
  const move = (by: number) => {
    change(() => sheet.withRowSwappedWithNext(Math.min(row, row + by)))
    select({ row: row + by, column })
  }
  return (
    <fieldset disabled={isLocked}>
      <Toolbar label="Table">
        <Button
          look="quiet"
          icon={Plus}
          aria-label="Add row"
          onClick={() => {
            change(() => sheet.withNewRows([new Map()]))
            select({ row: rows.length, column: 0 })
          }}
        >
          Row
        </Button>
        <IconButton
          icon={ArrowUp}
          label="Move row up"
          disabled={row < 1}
          onClick={() => move(-1)}
        />
        <IconButton
          icon={ArrowDown}
          label="Move row down"
          disabled={row < 0 || row === rows.length - 1}
          onClick={() => move(1)}
        />
        <IconButton
          icon={Trash2}
          label="Remove rows"
          disabled={row < 0}
          onClick={() => {
            change(() => sheet.withoutRows(top, bottom - top + 1))
            select({ row: top, column })
          }}
        />
        <span className="spacer" />
        <Button
          look="quiet"
          icon={Plus}
          aria-label="Add column"
          onClick={() => {
            change(() => sheet.withNewColumn())
            select({ row: -1, column: columns.length })
          }}
        >
          Column
        </Button>
        <Select
          label="Type of column"
          disabled={column === 0}
          value={columns[column]?.type}
          onChange={({ target }) => change(() => sheet.withType(column, target.value))}
        >
          {(column === 0 ? ['id'] : COLUMN_TYPES).map((type) => (
            <option key={type}>{type}</option>
          ))}
        </Select>
        <IconButton
          icon={Trash2}
          label="Remove column"
          disabled={column === 0}
          onClick={() => change(() => sheet.withoutColumn(column))}
        />
      </Toolbar>
    </fieldset>
  )
}

/** A Table as a grid. It reads the file's own text, and each change is one edit to that. */
export function TableGrid({ id }: DocumentPreviewProps) {
  const file = useCurrentDocument(({ current }) => current?.path)
  const { text, readOnly } = useBuffer(file) ?? {}
  const sheet = useMemo(() => (text === undefined ? text : Sheet.read(text, id)), [text, id])
  const [{ at, from }, setSelection] = useState<Selection>({ at: START, from: START })
  if (file === undefined || !sheet) {
    return (
      <EmptyState icon={Table2} title="No grid yet">
        Mend the errors in Problems, and the rows will show here.
      </EmptyState>
    )
  }
  const props: GridProps = {
    id,
    file,
    sheet,
    isLocked: readOnly !== undefined,
    selection: { at: within(sheet, at), from: within(sheet, from) },
    select: (spot, corner = spot) => setSelection({ at: spot, from: corner }),
    change: (work) =>
      attempt(() => {
        if (workspace.get(file)?.text !== sheet.text)
          throw new Error('The text changed meanwhile. Try again.')
        const next = readOnly === undefined ? work() : sheet.text
        if (next !== sheet.text)
          workspace.edit([{ path: file, edits: [editBetween(sheet.text, next)] }])
      }),
  }
  return (
    <div className="panel table-grid" data-edits-pack>
      <Tools {...props} />
      {readOnly && <Banner tone="info">{readOnly}</Banner>}
      <Grid {...props} />
    </div>
  )
}
