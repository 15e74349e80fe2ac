import { own, type Json } from '#engine/base/json'
import { grouped } from '#engine/base/limits'
import type { Difference } from '#engine/run/edit/differences'
import type { Comparison, Ending } from '#engine/run/edit/replay-under-edit'

const OUTCOMES = { win: 'won', lose: 'lost' } as const

function changed(
  prefix: string,
  before: Readonly<Record<string, Json>>,
  after: Readonly<Record<string, Json>>,
): Difference[] {
  return Object.keys({ ...before, ...after })
    .map((name) => ({
      path: prefix + name,
      before: own(before, name) ?? null,
      after: own(after, name) ?? null,
    }))
    .filter((row) => row.before !== row.after)
}

const headline = ({ outcome, ticks }: Ending) => ({
  outcome: outcome ? OUTCOMES[outcome] : 'not over',
  'last tick': grouped(ticks),
})

/** How the end of a run differs from its end before an edit, the outcome first. */
export const endingChanges = ({ before, after }: Comparison): Difference[] => [
  ...changed('', headline(before), headline(after)),
  ...changed('player.', before.stats, after.stats),
  ...changed('var.', before.vars, after.vars),
]
