import { isList, isObject, type Json } from '../base/json'
import type { Fields, FieldShape } from './field-shape'

/** The spaces whose names a column may hold, so that its cells are checked, completed and renamed. */
export const NAME_TYPES = [
  'Archetype',
  'Item',
  'Model',
  'Screen',
  'Sound',
  'ground',
  'icon',
  'tag',
] as const

export const COLUMN_TYPES = ['number', 'bool', 'string', 'color', ...NAME_TYPES] as const

export type ColumnType = (typeof COLUMN_TYPES)[number]

const ROW_ID: FieldShape = {
  type: 'name',
  space: '.row',
  spelling: 'dotted',
  description: 'Names the row.',
}

const COLUMN: FieldShape = { type: 'ref', space: '.column', description: 'A column.' }

/** The field that a key of an object is a value of, if it is that of a cell in a Table's row. */
export const columnKey = (holder: FieldShape, key: unknown): FieldShape | undefined =>
  holder.type === 'fieldsOf' && holder.what === 'table' && key !== 'id' ? COLUMN : undefined

export function cellField(type: ColumnType, description: string): FieldShape {
  const isPlain = type === 'number' || type === 'bool' || type === 'string' || type === 'color'
  return { description, optional: true, ...(isPlain ? { type } : { type: 'ref', space: type }) }
}

/** What a cell holds when neither its row nor its column says. */
export const blankOf = (type: ColumnType) => (type === 'number' ? 0 : type === 'bool' ? false : '')

/** The fields of a Table's rows, `id` first. A column whose type is in doubt takes anything. */
export function rowFields(table: Json | undefined): Fields {
  const columns = isObject(table) && isList(table.columns) ? table.columns : []
  const cells = columns.filter(isObject).flatMap(({ id, type = 'number', description }) => {
    if (typeof id !== 'string' || id === 'id') return []
    const known = COLUMN_TYPES.find((each) => each === type)
    const words = typeof description === 'string' && description ? description : 'A cell.'
    const doubtful: FieldShape = { type: 'json', description: words, optional: true }
    return [[id, known ? cellField(known, words) : doubtful] as const]
  })
  return { id: ROW_ID, ...Object.fromEntries(cells) }
}
