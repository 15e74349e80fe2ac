import type { Json, JsonObject } from '../../base/json'
import { ORIGIN } from '../../base/vec3'
import type { Entity } from '../../expr/value'
import { defaultOf } from '../../kit/defaults'
import type { Content, ContentOf } from '../../kit/field'
import type { FieldShape, Fields } from '../../kit/field-shape'
import {
  BoolColumn,
  EntityColumn,
  NumberColumn,
  PointColumn,
  ValueColumn,
  type Column,
  type Serials,
} from './columns'
import { EntityCell, Table, type Cell } from './globals'

type Held = Json | undefined

export interface StoredColumn {
  readonly field: FieldShape
  /** The component whose bodies it is for. Without one it is for every entity. */
  readonly component: string | undefined
  readonly initial: Held
  /** Its values as a save has them: an entity is its serial number. */
  readonly plain: Column<Held>
}

export interface StoredCell {
  readonly field: FieldShape
  readonly initial: Held
  readonly plain: Cell<Held>
}

export interface StoredTable {
  readonly key: FieldShape
  readonly row: FieldShape
  readonly table: Table<string | number, JsonObject>
}

/** All the state that the engine and the kits have declared, by name. */
export class Store {
  readonly columns = new Map<string, StoredColumn>()
  readonly cells = new Map<string, StoredCell>()
  readonly tables = new Map<string, StoredTable>()
  /** The buffers behind the columns, which is all that a snapshot needs of them. */
  readonly numbers: NumberColumn[] = []
  readonly values: ValueColumn[] = []
  private capacity = 0

  constructor(private readonly serials: Serials) {}

  numberColumn(name: string, field: FieldShape, component?: string): NumberColumn {
    const initial = initialOf(field)
    const plain = this.newNumbers(initial)
    declare(this.columns, name, { field, component, initial, plain })
    return plain
  }

  column<F extends FieldShape>(name: string, field: F, component?: string): Column<Content<F>> {
    return this.columnFor(name, field, component) as Column<Content<F>>
  }

  cell<F extends FieldShape>(name: string, field: F): Cell<Content<F>> {
    const initial = initialOf(field)
    const plain = { value: initial }
    declare(this.cells, name, { field, initial, plain })
    const isEntity = field.type === 'entity'
    const cell = isEntity ? new EntityCell(plain as Cell<number>, this.serials) : plain
    return cell as Cell<Content<F>>
  }

  table<Key extends string | number, Row extends Fields>(
    name: string,
    key: FieldShape,
    fields: Row,
  ): Table<Key, ContentOf<Row>> {
    const row: FieldShape = { type: 'object', description: 'A row.', fields }
    refuseEntitiesIn(row, name)
    const table = new Table<Key, ContentOf<Row> & JsonObject>()
    declare(this.tables, name, { key, row, table })
    return table
  }

  reserve(rows: number): void {
    if (rows <= this.capacity) return
    this.capacity = Math.max(16, rows, this.capacity * 2)
    for (const column of this.numbers) column.grow(this.capacity)
  }

  /** Puts every column of a slot at its initial value. */
  clear(entity: Entity): void {
    this.reserve(entity + 1)
    for (const column of this.numbers) column.reset(entity)
    for (const column of this.values) column.reset(entity)
  }

  private columnFor(name: string, field: FieldShape, component?: string): Column<unknown> {
    if (field.type === 'entity') {
      return new EntityColumn(this.numberColumn(name, field, component), this.serials)
    }
    if (field.type === 'number' && !field.optional) return this.numberColumn(name, field, component)
    refuseEntitiesIn(field, name)
    const initial = initialOf(field)
    const isBool = field.type === 'bool' && !field.optional
    const plain = isBool ? new BoolColumn(this.newNumbers(initial)) : this.newValues(initial)
    declare(this.columns, name, { field, component, initial, plain })
    const isPoint = field.type === 'vec3' && !field.optional
    return isPoint ? new PointColumn(plain) : plain
  }

  private newNumbers(initial: Held): NumberColumn {
    const column = new NumberColumn(Number(initial))
    this.numbers.push(column)
    return column
  }

  private newValues(initial: Held): ValueColumn {
    const column = new ValueColumn(initial)
    this.values.push(column)
    return column
  }
}

function declare<T>(declared: Map<string, T>, name: string, stored: T): void {
  if (declared.has(name)) throw new Error(`The state ${name} is declared twice.`)
  declared.set(name, stored)
}

/** Where a field of state starts: at its default, or else at nothing of its type. */
function initialOf(field: FieldShape): Held {
  if (field.type === 'entity') return 0
  const declared = defaultOf(field)
  if (declared !== undefined || field.optional) return declared
  if (field.type === 'number') return 0
  if (field.type === 'bool') return false
  if (field.type === 'vec3') return ORIGIN
  if (field.type === 'enum') return field.values[0]
  return field.type === 'json' ? null : ''
}

function refuseEntitiesIn(field: FieldShape, name: string): void {
  if (field.type === 'entity') {
    throw new Error(`The state ${name} has an entity inside it. Keep its id or serial instead.`)
  }
  if (field.type === 'list' || field.type === 'map') refuseEntitiesIn(field.of, name)
  if (field.type !== 'object') return
  for (const inner of Object.values(field.fields)) refuseEntitiesIn(inner, name)
}
