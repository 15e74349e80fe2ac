import type { JsonObject } from '#engine/base/json'

// For tests: a small world whose every tile is known, in few words.

export const pass = (id: string, kind: string, fields: JsonObject = {}): JsonObject => ({
  id,
  pass: kind,
  ...fields,
})

/** Names the middle tile, whose middle is at x 16.5 and z 16.5. */
const MIDDLE = pass('middle', 'place', { place: 'middle', prefer: 'middle', clearTiles: 0 })

/** Lifts rows 0 to 8 by so many levels, with no way up. */
export const ledge = (riseLevels: number, fields: JsonObject = {}): JsonObject =>
  pass('ledge', 'cliff_band', { atPercent: 25, wanderTiles: 0, gaps: 0, riseLevels, ...fields })

/** Wading water in column 28, and deep water beyond. */
export const EAST_SEA = pass('sea', 'sea', {
  sides: ['east'],
  marginTiles: 4,
  bayTiles: 0,
  shelfTiles: 2,
})

/** Puts props of a kind at just so many tiles from the middle. */
export const ring = (prop: string, tiles: number, count = 1): JsonObject =>
  pass(`${prop}${tiles}`, 'scatter', {
    prop,
    count,
    where: { places: [{ place: 'middle', minTiles: tiles, maxTiles: tiles }] },
  })

/** A flat meadow, 32 tiles square and at sea level, which is 4. */
export const meadow = (passes: JsonObject[] = [], props: JsonObject[] = []): JsonObject[] => [
  {
    kind: 'WorldGen',
    id: 'gen.test',
    sizeTiles: [32, 32],
    biome: 'biome.test',
    passes: [MIDDLE, ...passes],
  },
  {
    kind: 'Biome',
    id: 'biome.test',
    water: { level: 4 },
    grounds: [{ id: 'grass' }, { id: 'mud', walk: { speedMul: 0.5, noise: 2 } }],
    props: [
      { id: 'post', blocksBody: true, radiusM: 0.5, heightM: 3, cover: 0.4 },
      { id: 'bush', radiusM: 0.5, cover: 0.9 },
      ...props,
    ],
  },
]

/** A player in the middle of the world, with `use`, `run` and `creep` to press. */
export const hero = (components: JsonObject[], fields: JsonObject = {}): JsonObject[] => [
  { kind: 'Archetype', id: 'arch.hero', components, ...fields },
  { kind: 'InputMap', id: 'input.test', actions: ['use', 'run', 'creep'].map((id) => ({ id })) },
]

export const heroWith = (...kits: string[]) => ({
  manifest: { kits, player: { arch: 'arch.hero', spawn: 'middle' } },
})
