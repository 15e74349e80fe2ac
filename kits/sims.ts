import type { KitSim } from '#engine/sim/kit-sim'

/** The simulation code of every kit that has any. */
export const kitSims = Object.values(
  import.meta.glob<KitSim>('./*/sim/index.ts', { eager: true, import: 'default' }),
)
