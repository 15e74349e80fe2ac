/** Past any of these, a pack or a run is refused by name. */
export const LIMITS = {
  fileBytes: 16 * 1024 * 1024,
  mediaBytes: 64 * 1024 * 1024,
  pictureSidePx: 8_192,
  nesting: 64,
  documents: 50_000,
  exprCharacters: 2_000,
  exprSteps: 256,
  worldSideTiles: 2_048,
  livingEntities: 100_000,
  stats: 256,
  sequenceRuns: 100_000,
  causeChain: 64,
  eventsPerTick: 500_000,
  actionsPerTick: 10_000_000,
  tourCommandsWithoutStep: 100_000,
  runTicks: 10_000_000,
} as const

export const MOST_SEED = 0xffff_ffff

/** A whole number with its thousands set apart, the same in every locale. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',')
