import { mapValues } from '#engine/base/records'
import type { Scope } from '#engine/expr/value'
import { startingValues } from '#engine/kit/documents/entities'
import { field, type LinkedOf } from '#engine/kit/field'
import type { ScopeChange } from '#engine/kit/field-shape'
import type { Arrival } from '#engine/sim/spawner'

/** How one entity may start unlike its archetype, whether `spawn` or a Map brings it. */
export const overrides = (options?: { scope: ScopeChange }) => ({
  stats: field.map(
    field.ref('stat', 'Which stat.', { use: 'writes' }),
    field.tunable('Where it starts.'),
    'Stats to set.',
    options,
  ),
  values: startingValues(options),
  tags: field.list(
    field.name('tag', 'A tag.', { many: true, spelling: 'dotted' }),
    "Tags beside its archetype's.",
    { key: true },
  ),
  holds: field.map(
    field.ref('Item', 'Which item.'),
    field.integer('How many.', { min: 0 }),
    "What it holds. A count here replaces its archetype's.",
  ),
})

export type Overrides = LinkedOf<ReturnType<typeof overrides>>

export const readOverrides = (
  { stats, values, tags, holds }: Overrides,
  scope: Scope,
): Arrival => ({
  stats: mapValues(stats, (value) => value.read(scope)),
  values: mapValues(values, (value) => value.read(scope)),
  tags,
  holds,
})
