import { clamp } from '#engine/base/maths'
import type { PassParams } from '../passes'
import { columnOf, rowOf, waterDepth } from '../terrain'
import { PER_TILE } from './distances'
import { LEVEL, type Draft } from './draft'
import { noiseOver, PEAK } from './noise'
import { fromEdge, spanFrom, sprinkle } from './select'

export function height(params: PassParams<'height'>, draft: Draft): void {
  const { baseLevels, hillLevels, tiltLevels, tiltTo } = params
  const hills = noiseOver(draft, draft.random, params.hillTiles, params.octaves)
  const span = spanFrom(draft, tiltTo)
  draft.reshape((relief, tile, column, row) => {
    const hill = ((hills[tile] ?? 0) * hillLevels * LEVEL) / PEAK
    const tilt = ((span - fromEdge(draft, tiltTo, column, row)) * tiltLevels * LEVEL) / span
    return relief + baseLevels * LEVEL + (hill | 0) + (tilt | 0)
  })
}

export function terraces({ riseLevels, smoothing }: PassParams<'terraces'>, draft: Draft): void {
  const sea = draft.biome.water.level
  draft.reshape((_, tile) => {
    const level = draft.levels[tile] ?? 0
    return (level > sea ? level - ((level - sea) % riseLevels) : level) * LEVEL
  })
  for (let round = 0; round < smoothing; round++) rubOutSpurs(draft)
}

/** A tile with three or four sides above it, or below it, joins the nearest of them. */
function rubOutSpurs(draft: Draft): void {
  const { width, levels } = draft
  for (let row = 1; row < draft.depth - 1; row++) {
    for (let tile = row * width + 1; tile < (row + 1) * width - 1; tile++) {
      const [west, east] = [levels[tile - 1] ?? 0, levels[tile + 1] ?? 0]
      const [north, south] = [levels[tile - width] ?? 0, levels[tile + width] ?? 0]
      const one = Math.max(Math.min(west, east), Math.min(north, south))
      const other = Math.min(Math.max(west, east), Math.max(north, south))
      const level = clamp(levels[tile] ?? 0, Math.min(one, other), Math.max(one, other))
      if (level !== levels[tile]) draft.setLevel(tile, level)
    }
  }
}

const TILES_PER_RAMP_LEVEL = 2

export function cliffBand(params: PassParams<'cliff_band'>, draft: Draft): void {
  const { side, riseLevels, wanderTiles } = params
  const wander = noiseOver(draft, draft.random, Math.max(8, wanderTiles * 3), 3)
  const line = Math.floor((spanFrom(draft, side) * params.atPercent) / 100)
  /** Tiles past the line, on the side that is lifted. */
  const past = (tile: number) =>
    line -
    fromEdge(draft, side, columnOf(draft, tile), rowOf(draft, tile)) +
    ((((wander[tile] ?? 0) - PEAK / 2) * wanderTiles) >> 9)

  const lifts = new Uint8Array(draft.size)
  const brink: number[] = []
  for (let tile = 0; tile < draft.size; tile++) {
    if (waterDepth(draft, tile) > 0) continue
    if (past(tile) >= 0) lifts[tile] = riseLevels
    if (past(tile) === 0) brink.push(tile)
  }
  cutGaps(params, draft, brink, lifts)
  draft.reshape((relief, tile) => relief + (lifts[tile] ?? 0) * LEVEL)
}

/** Each gap is a notch in the lifted side: level with the low side at the brink, then rising. */
function cutGaps(
  { side, gaps, gapTiles, riseLevels }: PassParams<'cliff_band'>,
  draft: Draft,
  brink: number[],
  lifts: Uint8Array,
): void {
  const lengthTiles = riseLevels * TILES_PER_RAMP_LEVEL
  const along = side === 'north' || side === 'south' ? columnOf : rowOf
  const inward = (tile: number) => -fromEdge(draft, side, columnOf(draft, tile), rowOf(draft, tile))
  const spacingTiles = Math.ceil(Math.min(draft.width, draft.depth) / (2 * gaps + 1))
  const { toShore } = draft
  const inland = brink.filter((tile) => (toShore[tile] ?? 0) > 2 * gapTiles * PER_TILE)

  sprinkle(draft, inland, { wanted: gaps, spacingTiles }, (mouth) => {
    draft.around(mouth, Math.max(lengthTiles, gapTiles), (tile) => {
      if (2 * Math.abs(along(draft, tile) - along(draft, mouth)) > gapTiles) return
      const ramp = Math.floor((inward(tile) - inward(mouth)) / TILES_PER_RAMP_LEVEL)
      lifts[tile] = clamp(ramp, 0, lifts[tile] ?? 0)
    })
    return true
  })
}
