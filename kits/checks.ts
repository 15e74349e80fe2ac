import type { KitChecks } from '#engine/pack/kit-checks'

/** What each kit checks, beyond the shapes of its fields. No exported game holds these. */
export const checks = Object.values(
  import.meta.glob<KitChecks>('./*/checks.ts', { eager: true, import: 'default' }),
)
