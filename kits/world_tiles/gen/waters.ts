import type { PassParams } from '../passes'
import { columnOf, rowOf } from '../terrain'
import { SIDES } from '../where'
import { distancesFrom, PER_TILE } from './distances'
import { LEVEL, NoRoom, type Draft } from './draft'
import { ease, mix, noiseOver, PEAK } from './noise'
import { fromEdge, select } from './select'

/** Coasts are measured in sixteenths of a tile. */
const FINE = 16
const root = (squared: number) => Math.floor(Math.sqrt(squared))

export function sea(params: PassParams<'sea'>, draft: Draft): void {
  const { sides, marginTiles, bayTiles, shelfTiles, slopeTiles } = params
  const { width, depth } = draft
  const bays = noiseOver(draft, draft.random, params.baySpacingTiles, 4)
  const surface = draft.biome.water.level * LEVEL
  // The land starts as a rectangle whose corners are rounded as far as they can be.
  const radius = Math.min(width, depth) >> 1
  const beyond = (at: number, span: number, low: boolean, high: boolean) =>
    FINE * Math.max(0, low ? radius - at : 0, high ? at + 1 + radius - span : 0)
  const [north, south] = [sides.includes('north'), sides.includes('south')]
  const [west, east] = [sides.includes('west'), sides.includes('east')]

  draft.reshape((relief, tile, column, row) => {
    const x = beyond(column, width, west, east)
    const z = beyond(row, depth, north, south)
    const bay = (((bays[tile] ?? 0) * bayTiles * FINE) / PEAK) | 0
    const inland = (radius - marginTiles) * FINE - root(x * x + z * z) - bay
    if (inland < 0) return surface - 1 + (((inland * LEVEL) / (FINE * shelfTiles)) | 0)
    return mix(surface, relief, ease(Math.min(256, ((inland * 256) / (FINE * slopeTiles)) | 0)))
  })
}

export function beach({ ground, widthTiles, riseLevels }: PassParams<'beach'>, draft: Draft): void {
  const laid = draft.indexOf('grounds', ground)
  const { levels } = draft
  const seaLevel = draft.biome.water.level
  const toSea = distancesFrom(draft, (tile) => (levels[tile] ?? 0) < seaLevel)
  const widths = noiseOver(draft, draft.random, widthTiles * 2, 2)
  for (let tile = 0; tile < draft.size; tile++) {
    const reach = widthTiles * PER_TILE * (PEAK + 2 * (widths[tile] ?? 0))
    const isNear = (toSea[tile] ?? 0) * 3 * PEAK <= reach
    if (isNear && (levels[tile] ?? 0) <= seaLevel + riseLevels) draft.grounds[tile] = laid
  }
}

const BANK_TILES = 2

export function tarn(params: PassParams<'tarn'>, draft: Draft): void {
  const { radiusTiles, depthLevels } = params
  const centre = hollowFor(params, draft)
  const surface = draft.levels[centre] ?? 0
  const bank = params.bank === undefined ? undefined : draft.indexOf('grounds', params.bank)
  const lobes = noiseOver(draft, draft.random, radiusTiles, 1)
  let southmost = centre

  draft.around(centre, 2 * radiusTiles + BANK_TILES, (tile, squared) => {
    const radius = ((radiusTiles * FINE * (PEAK + 2 * (lobes[tile] ?? 0))) / (2 * PEAK)) | 0
    const inside = radius - root(squared * FINE * FINE)
    const level = draft.levels[tile] ?? 0
    if (inside > 0) {
      const sunk = Math.min(depthLevels, 1 + Math.floor((inside * depthLevels) / radius))
      draft.waters[tile] = surface
      draft.setLevel(tile, Math.max(0, surface - sunk))
    } else {
      // The bank is level with the water, and the land beyond meets it by steps.
      const steps = Math.floor(-inside / (BANK_TILES * FINE))
      if (steps > 2) return
      draft.setLevel(tile, Math.max(surface - steps, Math.min(surface + steps, level)))
      if (steps > 0) return
      const isBelow = columnOf(draft, tile) === columnOf(draft, centre)
      if (isBelow && rowOf(draft, tile) > rowOf(draft, southmost)) southmost = tile
    }
    if (bank !== undefined) draft.grounds[tile] = bank
  })
  if (params.place !== undefined) draft.places.set(params.place, southmost)
}

/** A tile far enough from other water, cliffs and the edge of the world that the lake cannot spill. */
function hollowFor({ radiusTiles, where }: PassParams<'tarn'>, draft: Draft): number {
  const clearTiles = (3 * radiusTiles) / 2 + 2 * BANK_TILES
  const { toShore, toCliff } = draft
  const tiles = select(draft, where).filter(
    (tile) =>
      Math.min(toShore[tile] ?? 0, toCliff[tile] ?? 0) > clearTiles * PER_TILE &&
      SIDES.every(
        (side) => fromEdge(draft, side, columnOf(draft, tile), rowOf(draft, tile)) >= clearTiles,
      ),
  )
  if (tiles.length === 0) throw new NoRoom('a lake')
  return tiles[draft.random.below(tiles.length)] ?? 0
}
