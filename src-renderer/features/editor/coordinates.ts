import type { Location } from '#engine/base/diagnostic'
import type { Position, Range, RangeEdit } from '#engine/language/queries'
import { monaco } from './monaco'

export const uriOf = (path: string): monaco.Uri =>
  monaco.Uri.from({ scheme: 'pack', path: `/${path}` })

export const pathOf = (uri: monaco.Uri): string => uri.path.slice(1)

export const fromPosition = ({ lineNumber, column }: monaco.IPosition): Position => ({
  line: lineNumber,
  column,
})

export const fromRange = (range: monaco.IRange): Range => ({
  line: range.startLineNumber,
  column: range.startColumn,
  endLine: range.endLineNumber,
  endColumn: range.endColumn,
})

export function toRange(at: Omit<Location, 'file'>): monaco.IRange {
  const { line, column, endLine = line, endColumn = column } = at
  return { startLineNumber: line, startColumn: column, endLineNumber: endLine, endColumn }
}

export const toEdit = (edit: RangeEdit) => ({ range: toRange(edit), text: edit.content })
