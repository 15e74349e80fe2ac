import type { OutlineEntry, Position, Range } from '#engine/language/queries'
import { ListTree } from 'lucide-react'
import { useCallback } from 'react'
import { host } from '../../host'
import { useLanguage } from '../../state/ask-language'
import { reveal, useEditors } from '../../state/editors'
import { EmptyState } from '../../ui/controls'
import { List } from '../../ui/list'
import { WhileShown } from '../../ui/while-shown'

type Row = OutlineEntry & { readonly depth: number }

const INDENT_PX = 14

const rowsOf = (entries: readonly OutlineEntry[], depth = 0): Row[] =>
  entries.flatMap((entry) => [{ ...entry, depth }, ...rowsOf(entry.children, depth + 1)])

const holds = (range: Range, { line, column }: Position) =>
  (line - range.line || column - range.column) >= 0 &&
  (line - range.endLine || column - range.endColumn) <= 0

const useOutline = (path: string) =>
  useLanguage(useCallback(() => host.language.outline(path), [path]))

function Outline({ path }: { path: string }) {
  const cursor = useEditors(({ cursor }) => (cursor?.path === path ? cursor : undefined))
  const rows = rowsOf(useOutline(path) ?? [])
  if (rows.length === 0) {
    return (
      <EmptyState icon={ListTree} title="Nothing to outline">
        Open a file of documents or sequences, or a tour, and its parts are listed here.
      </EmptyState>
    )
  }
  const show = ({ range }: Row, focus: boolean) =>
    reveal({ file: path, line: range.line, column: range.column }, { focus })
  return (
    <List
      label="Outline"
      role="tree"
      rows={rows}
      selected={rows.findLastIndex(({ range }) => cursor && holds(range, cursor))}
      onSelect={(row) => show(row, false)}
      onOpen={(row) => show(row, true)}
      rowProps={({ depth }) => ({ 'aria-level': depth + 1 })}
    >
      {({ name, detail, depth }) => (
        <span className="ellipsis" style={{ paddingLeft: depth * INDENT_PX }}>
          {name} <span className="muted">{detail}</span>
        </span>
      )}
    </List>
  )
}

export function OutlinePanel() {
  const path = useEditors(({ active }) => active ?? '')
  return (
    <WhileShown>
      <Outline key={path} path={path} />
    </WhileShown>
  )
}
