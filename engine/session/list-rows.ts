import { Scope } from '../expr/value'
import type { ListRow } from '../sim/kit-sim'
import type { Sim } from '../sim/sim'
import type { LinkedWidget } from './choices'
import { glance } from './glance'

export type LinkedList = LinkedWidget['widget'] & { readonly type: 'list' }

/** More would not be read by anyone, and would be drawn in every frame. */
const MOST_ROWS = 200

/** A row as its source gives it, with the scope in which the list's Exprs and actions see it. */
export interface SourceRow extends ListRow {
  readonly scope: Scope
}

function* sourceOf({ rows, table, hand, tag }: LinkedList, sim: Sim): Iterable<SourceRow> {
  const scoped = (given: Partial<Scope>) => Object.assign(new Scope(), given)
  if (table !== undefined) {
    const all = sim.tables.rows(table)
    for (const id of hand === undefined ? all.keys() : sim.tables.hand(hand)) {
      const row = all.get(id)
      if (row) yield { id, label: id, scope: scoped({ row }) }
    }
  } else if (tag !== undefined) {
    for (const it of sim.entities.tagged(tag).living()) {
      const id = sim.entities.id.get(it)
      yield { id, label: id, scope: scoped({ it, row: { id } }) }
    }
  } else if (rows !== undefined) {
    for (const given of sim.rows(rows)) {
      const { id, label, detail = '', count = 0 } = given
      yield { ...given, scope: scoped({ row: { id, label, detail, count } }) }
    }
  }
}

/** The rows that a list shows now, in its own words where it has any. */
export function rowsOf(list: LinkedList, sim: Sim): SourceRow[] {
  const shown: SourceRow[] = []
  for (const row of sourceOf(list, sim)) {
    const { scope } = row
    scope.index = shown.length
    if (!glance(list.where, scope)) continue
    shown.push({
      ...row,
      label: glance(list.label, scope) ?? row.label,
      detail: glance(list.detail, scope) ?? row.detail,
      note: glance(list.note, scope) ?? row.note,
      count: glance(list.count, scope) ?? row.count,
      icon: glance(list.icon, scope) ?? row.icon,
    })
    if (shown.length === MOST_ROWS) break
  }
  return shown
}
