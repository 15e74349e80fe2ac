import type { Random } from '#engine/base/random'
import { NOBODY } from '#engine/expr/value'
import type { LinkedDocument } from '#engine/kit/define-document'
import type { Sim } from '#engine/sim/sim'
import type { Amount } from '../amounts'
import type { lootTable } from '../loot-table'

export const streamOf = (sim: Sim, table: string): Random => sim.streams.get(`${table}/rolls`)

/** What a table gives this time, from a stream of its own. */
export function roll(sim: Sim, { id, entries, rolls }: LinkedDocument<typeof lootTable>): Amount[] {
  const random = streamOf(sim, id)
  const weights = entries.map(({ weight }) => Math.max(0, weight.of(NOBODY)))
  const counts = new Map<string, number>()
  for (let left = rolls; left > 0; left--) {
    const entry = entries[random.weighted(weights)]
    if (entry?.item !== undefined)
      counts.set(entry.item, (counts.get(entry.item) ?? 0) + entry.count)
  }
  return [...counts].map(([item, count]) => ({ item, count }))
}
