import type { Site } from '#engine/base/diagnostic'
import { clamp } from '#engine/base/maths'
import type { Random } from '#engine/base/random'
import type { Scope } from '#engine/expr/value'
import type { Handlers } from '#engine/sim/kit-sim'
import type { Sim } from '#engine/sim/sim'
import type { Row } from '#engine/sim/tables'
import type { tableWords } from '../tables'
import { counted } from './actions'

interface Entrant {
  readonly row: Row
  readonly weight: number
}

/** Takes one out of a pool that is not empty. Weights count as shares of the greatest, so no sum overflows. */
function takeOne(pool: Entrant[], random: Random): Entrant[] {
  const greatest = pool.reduce((most, { weight }) => Math.max(most, weight), 0)
  let left = random.float() * pool.reduce((sum, { weight }) => sum + weight / greatest, 0)
  // Should rounding leave none, -1 is the last.
  return pool.splice(
    pool.findIndex(({ weight }) => (left -= weight / greatest) < 0),
    1,
  )
}

export function tableHandlers(sim: Sim) {
  const { tables } = sim

  /** Each turn counts as an action, or nested loops could run on without limit. */
  function eachOf(
    rows: Iterable<Row>,
    outer: Scope,
    site: Site,
    turn: (scope: Scope, row: Row) => void,
  ) {
    const scope = outer.copy()
    scope.index = 0
    for (const row of rows) {
      sim.budget.action(site)
      scope.row = row
      turn(scope, row)
      scope.index++
    }
  }

  return {
    actions: {
      draw({ table, count, where, weight, into, do: actions, site }) {
        const random = sim.streams.get(table)
        return (outer) => {
          const wanted = counted(count, outer)
          const pool: Entrant[] = []
          eachOf(tables.rows(table).values(), outer, site, (scope, row) => {
            const share = where.read(scope) ? weight.read(scope) : 0
            if (share > 0) pool.push({ row, weight: share })
          })
          const length = Math.min(wanted, pool.length)
          const rows = Array.from({ length }, () => takeOne(pool, random))
            .flat()
            .map(({ row }) => row)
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
