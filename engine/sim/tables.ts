import { Failure } from '../base/failure'
import { own } from '../base/json'
import { didYouMean } from '../base/nearest'
import { entryOf } from '../base/records'
import { blankOf } from '../kit/columns'
import { table as tableKind } from '../kit/documents/table'
import { field } from '../kit/field'
import type { Sim } from './sim'
import type { Scalar } from './variables'

/** A row with every cell filled in. */
export type Row = Readonly<Record<string, Scalar>> & { readonly id: string }

/** A game's Table documents, and the hands that have been drawn from them. Only those are state. */
export class Tables {
  private readonly filled = new Map<string, ReadonlyMap<string, Row>>()
  private readonly listed = new Map<string, readonly string[]>()
  private readonly hands

  constructor(private readonly sim: Pick<Sim, 'game' | 'store'>) {
    const key = field.ref('hand', 'The hand.')
    const rows = field.list(field.string('A row.'), 'What was drawn, in order.')
    this.hands = sim.store.table<string, { rows: typeof rows }>('hands', key, { rows })
  }

  /** By id, in the order written. */
  rows(table: string): ReadonlyMap<string, Row> {
    return entryOf(this.filled, table, () => {
      const { columns, rows } = this.sim.game.get(tableKind, table)
      const blank = columns.map((each) => [each.id, each.default ?? blankOf(each.type)] as const)
      return new Map(rows.map((row) => [row.id, { ...Object.fromEntries(blank), ...row }]))
    })
  }

  ids(table: string): readonly string[] {
    return entryOf(this.listed, table, () => [...this.rows(table).keys()])
  }

  cell(table: string, id: string, column: string): Scalar {
    const rows = this.rows(table)
    const row = rows.get(id)
    if (!row) throw lacking(table, 'row', id, rows.keys())
    const cell = column === 'id' ? undefined : own(row, column)
    if (cell === undefined) throw lacking(table, 'column', column, Object.keys(row))
    return typeof cell === 'number' ? cell + 0 : cell
  }

  /** The ids of the rows that were last drawn into a hand. */
  hand(name: string): readonly string[] {
    return this.hands.get(name)?.rows ?? []
  }

  deal(name: string, rows: readonly string[]): void {
    this.hands.set(name, { rows })
  }
}

const lacking = (table: string, what: string, name: string, known: Iterable<string>) =>
  new Failure('table.no_cell', `${table} has no ${what} "${name}".`, didYouMean(name, known))
