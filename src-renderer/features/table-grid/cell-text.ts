import type { Json } from '#engine/base/json'
import { valueOfTyped, type Typed } from '#engine/form/typed'
import { tsvFormatRows, tsvParseRows } from 'd3-dsv'
import type { Cells, Column, Sheet } from './sheet'

// Cells as they are typed, and as spreadsheets put them on the clipboard.

/** A rectangle of cells, edges included. */
export interface Block {
  readonly top: number
  readonly left: number
  readonly bottom: number
  readonly right: number
}

export const textOf = (value: Json | undefined): string =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '')

export function valueOf(text: string, { type }: Column): Typed {
  if (type === 'number') return valueOfTyped(text, 'number')
  if (type === 'string') return valueOfTyped(text, 'text')
  const bare = text.trim()
  if (type !== 'bool' || bare === '') return valueOfTyped(bare, 'text')
  const word = bare.toLowerCase()
  const isBool = word === 'true' || word === 'false'
  return isBool ? { value: word === 'true' } : { complaint: 'Type true or false.' }
}

export function copied(sheet: Sheet, { top, left, bottom, right }: Block): string {
  const columns = sheet.columns.slice(left, right + 1)
  const rows = sheet.rows.slice(top, bottom + 1)
  return tsvFormatRows(
    rows.map((_, at) => columns.map((each) => textOf(sheet.valueAt(top + at, each)))),
  )
}

/** The columns that a first line names, if it is a heading: two or more, and nothing else. */
function headed({ columns }: Sheet, line: readonly string[]): Column[] | undefined {
  const named = line.flatMap((text) => columns.find(({ id }) => id === text.trim()) ?? [])
  return line.length > 1 && new Set(named).size === line.length ? named : undefined
}

/** The file's text with a paste at a block. One cell fills the block. It throws, whole, if any does not fit. */
export function pasted(sheet: Sheet, block: Block, clipboard: string): string {
  const { top, left, bottom, right } = block
  const given = tsvParseRows(clipboard)
  const [first = []] = given
  const named = headed(sheet, first)
  const [lone] = given.length === 1 && first.length === 1 ? first : []
  const filled = (text: string) => Array.from({ length: right - left + 1 }, () => text)
  const lines =
    lone === undefined
      ? given.slice(named ? 1 : 0)
      : Array.from({ length: bottom - top + 1 }, () => filled(lone))
  const columns = named ?? sheet.columns.slice(left)

  const changes = lines.map((line, row): Cells => {
    const cells = line.flatMap((text, at) => {
      const column = columns[at]
      if (!column && text === '') return []
      if (!column)
        throw refusal(
          `It is ${line.length} columns wide, and there is room for ${columns.length}. Add columns first.`,
        )
      const typed = valueOf(text, column)
      if ('complaint' in typed)
        throw refusal(`Its row ${row + 1} has "${text}" under ${column.id}. ${typed.complaint}`)
      // A row cannot do without its id.
      return column.type === 'id' && typed.value === undefined
        ? []
        : [[column.id, typed.value] as const]
    })
    return new Map(cells)
  })
  return sheet.withRows(top, changes)
}

export function cleared(sheet: Sheet, { top, left, bottom, right }: Block): string {
  const columns = sheet.columns.slice(Math.max(left, 1), right + 1)
  const cells = new Map(columns.map(({ id }) => [id, undefined]))
  return sheet.withRows(
    top,
    sheet.rows.slice(top, bottom + 1).map(() => cells),
  )
}

const refusal = (why: string) => new Error(`Nothing was pasted. ${why}`)
