import type { JsonObject } from '#engine/base/json'
import { play } from '#engine/run/playthrough'
import type { Game } from '#engine/sim/game'
import { HANDS } from '../use/shorthand'
import { hero } from '../world_tiles/shorthand'

// For tests: small Maps in few words.

const LEGEND = {
  '.': {},
  ',': { ground: 'mud' },
  '#': { wall: 4 },
  '~': { water: 3 },
  p: { prop: 'post' },
  H: { prop: 'house', facingDeg: 90 },
}

export const room = (id: string, tiles: string[], fields: JsonObject = {}): JsonObject => ({
  kind: 'Map',
  id: `map.${id}`,
  biome: 'biome.test',
  legend: LEGEND,
  tiles,
  ...fields,
})

export const FIELD = Array.from({ length: 7 }, () => '.........')

export const BIOME: JsonObject = {
  kind: 'Biome',
  id: 'biome.test',
  grounds: [{ id: 'grass' }, { id: 'mud', walk: { speedMul: 0.5 } }],
  props: [
    { id: 'post', blocksBody: true, radiusM: 0.5 },
    { id: 'house', blocksBody: true, radiusM: 1.5 },
  ],
}

const OPENS = { component: 'usable', hint: 'Open', do: [{ action: 'hand_over' }] }

/** A player, somebody who walks, a chest and a key. */
export const CAST: JsonObject[] = [
  ...hero([...HANDS, { component: 'inventory' }]),
  { kind: 'Archetype', id: 'arch.cat', tags: ['cat'], components: HANDS.slice(0, 2) },
  { kind: 'Archetype', id: 'arch.chest', components: [{ component: 'body' }, OPENS] },
  { kind: 'Item', id: 'item.key' },
]

export const startingIn = (world: string, spawn = 'start') => ({
  manifest: { kits: ['kit.maps', 'kit.inventory'], world, player: { arch: 'arch.hero', spawn } },
})

/** A yard with a house, whose door leads to a hall, whose far door leads to a vault. */
export const estate = (more: Record<string, JsonObject> = {}): JsonObject[] => [
  BIOME,
  ...CAST,
  room('yard', FIELD.with(1, '....H....'), {
    places: [{ id: 'start', at: [4, 5] }],
    doors: [{ id: 'front', at: [4, 2], to: 'back', ...more.front }],
    ...more.yard,
  }),
  room('hall', ['##.##', '#...#', '#...#', '#...#', '##.##'], {
    interior: { darkness: 0.5 },
    places: [{ id: 'hearth', at: [1, 2] }],
    doors: [
      { id: 'back', at: [2, 4], facing: 'north', to: 'front' },
      { id: 'down', at: [2, 0], to: 'up', ...more.down },
    ],
    ...more.hall,
  }),
  room('vault', ['...', '...', '...', '#.#'], {
    places: [{ id: 'hoard', at: [1, 0] }],
    doors: [{ id: 'up', at: [1, 3], facing: 'north', to: 'down' }],
    ...more.vault,
  }),
]

export const toured = (game: Game, text: string) =>
  play(game, { kind: 'tour', file: 'test.tour', text })
