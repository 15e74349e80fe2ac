import type { Site } from '#engine/base/diagnostic'
import { clamp } from '#engine/base/maths'
import type { Scope } from '#engine/expr/value'
import type { Handlers } from '#engine/sim/kit-sim'
import type { Sim } from '#engine/sim/sim'
import type { Row } from '#engine/sim/tables'
import type { tableWords } from '../tables'
import { counted } from './actions'

export function tableHandlers(sim: Sim) {
  const { tables } = sim

  /** Each turn counts as an action, or nested loops could run on without limit. */
  function eachOf(rows: Iterable<Row>, outer: Scope, site: Site, turn: (scope: Scope) => void) {
    const scope = outer.copy()
    scope.index = 0
    for (const row of rows) {
      sim.budget.action(site)
      scope.row = row
      turn(scope)
      scope.index++
    }
  }

  return {
    actions: {
      draw({ table, count, where, weight, into, do: actions, site }) {
        const random = sim.streams.get(table)
        return (outer) => {
          const wanted = counted(count, outer)
          const all = [...tables.rows(table).values()]
          const weights: number[] = []
          eachOf(all, outer, site, (scope) => {
            weights.push(where.read(scope) ? Math.max(0, weight.read(scope)) : 0)
          })
          const rows: Row[] = []
          while (rows.length < wanted) {
            const index = random.weighted(weights)
            const row = all[index]
            if (!row) break
            rows.push(row)
            weights[index] = 0
          }
          if (into !== undefined)
            tables.deal(
              into,
              rows.map(({ id }) => id),
            )
          eachOf(rows, outer, site, (scope) => actions.run(scope))
        }
      },
      for_each_row:
        ({ table, where, do: actions, site }) =>
        (outer) =>
          eachOf(tables.rows(table).values(), outer, site, (scope) => {
            if (where.readOr(scope, false)) actions.run(scope)
          }),
    },
    functions: {
      lookup: (table, row, column) => tables.cell(table, row, column),
      row_at(table, index) {
        const ids = tables.ids(table)
        return ids[clamp(Math.floor(index), 0, ids.length - 1)] ?? ''
      },
      drawn: (hand, index) => tables.hand(hand)[Math.floor(index)] ?? '',
    },
  } satisfies Handlers<typeof tableWords>
}
