import { clamp } from '#engine/base/maths'
import { CLOSED, crowCost, DIAGONAL, Search, STRAIGHT } from '../nav/search'
import { EAST_BY } from '../nav/ways'
import type { PassParams } from '../passes'
import { columnOf, NO_PROP, rowOf, tileAt, waterDepth } from '../terrain'
import { PER_TILE } from './distances'
import { NoRoom, type Draft } from './draft'
import { noiseOver } from './noise'
import { fromEdge, select, sprinkle, squaredDistance } from './select'

type Preference = PassParams<'place'>['prefer']

export function place(params: PassParams<'place'>, draft: Draft): void {
  const { clearTiles, prefer, where } = params
  const { toShore, toCliff } = draft
  const clear = clearTiles * PER_TILE
  const open = select(draft, where).filter(
    (tile) =>
      draft.propAt[tile] === NO_PROP &&
      (toCliff[tile] ?? 0) >= clear &&
      (where.water !== 'dry' || (toShore[tile] ?? 0) > clear),
  )
  const merits = open.map((tile) => meritOf(draft, prefer, tile))
  const most = merits.reduce((a, b) => Math.max(a, b), -Infinity)
  const best = open.filter((_, at) => merits[at] === most)
  if (best.length === 0) throw new NoRoom(`the place "${params.place}"`)

  const chosen = best[draft.random.below(best.length)] ?? 0
  draft.places.set(params.place, chosen)
  draft.around(chosen, clearTiles, (tile, squared) => {
    if (squared <= clearTiles * clearTiles) draft.keptClear[tile] = 1
  })
}

function meritOf(draft: Draft, prefer: Preference, tile: number): number {
  if (prefer === 'any') return 0
  if (prefer === 'high') return draft.levels[tile] ?? 0
  if (prefer === 'low') return -(draft.levels[tile] ?? 0)
  if (prefer !== 'middle')
    return -fromEdge(draft, prefer, columnOf(draft, tile), rowOf(draft, tile))
  return -squaredDistance(draft, tile, tileAt(draft, draft.width >> 1, draft.depth >> 1))
}

export function spawns(params: PassParams<'spawns'>, draft: Draft): void {
  const { arch, count, spacingTiles, at } = params
  const spawn = (tile: number) => {
    draft.spawns.push({ pass: draft.passId, arch, tile, facingDeg: draft.random.below(360) })
    draft.keptClear[tile] = 1
    return true
  }
  if (at !== undefined) {
    for (let left = count; left > 0; left--) spawn(draft.placeNamed(at))
    return
  }
  const free = select(draft, params.where).filter((tile) => !draft.blocked[tile])
  const placed = sprinkle(draft, free, { wanted: count, spacingTiles }, spawn)
  if (placed < count) throw new NoRoom(`${count} of ${arch}, only for ${placed}`)
}

/** What it costs a trail to cut its own way for one tile: as much as a long way round. */
const CUTTING = 120 * STRAIGHT

export function trail(params: PassParams<'trail'>, draft: Draft): void {
  const tiles = courseOf(draft, draft.placeNamed(params.from), draft.placeNamed(params.to))
  grade(draft, tiles)
  const laid = params.ground === undefined ? undefined : draft.indexOf('grounds', params.ground)
  const over = params.over.map((id) => draft.indexOf('grounds', id))
  for (const tile of tiles) {
    draft.keptClear[tile] = 1
    const suits = over.length === 0 || over.includes(draft.grounds[tile] ?? 0)
    if (laid !== undefined && suits) draft.grounds[tile] = laid
  }
}

/** A winding line of tiles, each sharing a side with the last. */
function courseOf(draft: Draft, start: number, goal: number): number[] {
  const { ways, blocked, toCliff, toShore } = draft
  const rough = noiseOver(draft, draft.random, 9, 1)
  const route = new Search(draft).run(start, {
    cost(from, to, way) {
      const isInside = columnOf(draft, to) - columnOf(draft, from) === EAST_BY[way]
      const isOpen = (ways[from] ?? 0) & (1 << way)
      const corner = from + (EAST_BY[way] ?? 0)
      if (!isInside || blocked[to] || (way & 1 && (!isOpen || blocked[corner]))) return CLOSED
      const isTight = Math.min(toCliff[to] ?? 0, toShore[to] ?? 0) < 2 * PER_TILE
      const length = way & 1 ? DIAGONAL : STRAIGHT
      const roughness = rough[to] ?? 0
      const toll = ((roughness * roughness * length) >> 16) + (isTight ? 6 * length : 0)
      return length + toll + (isOpen ? 0 : CUTTING)
    },
    isGoal: (tile) => tile === goal,
    estimate: (tile) => 4 * crowCost(draft, tile, goal),
    mostTiles: Infinity,
  })
  if (!route.arrives) throw new NoRoom('a trail between the props')
  return route.tiles.flatMap((tile, at) => {
    const last = route.tiles[at - 1] ?? tile
    const corner = last + columnOf(draft, tile) - columnOf(draft, last)
    return corner === last || corner === tile ? [tile] : [corner, tile]
  })
}

/** Cuts and fills until each tile is one step from the last, and none is too deep to wade. */
function grade(draft: Draft, tiles: readonly number[]): void {
  const { stepLevels, water } = draft.biome
  const onTrail = new Set(tiles)
  let last = draft.levels[tiles[0] ?? 0] ?? 0
  for (const tile of tiles) {
    const level = draft.levels[tile] ?? 0
    const forded = level + Math.max(0, waterDepth(draft, tile) - water.wadeLevels)
    last = clamp(forded, last - stepLevels, last + stepLevels)
    if (last === level) continue
    draft.waters[tile] = Math.min(draft.waters[tile] ?? 0, last + water.wadeLevels)
    draft.setLevel(tile, last)
    draft.around(tile, 1, (beside, squared) => {
      if (squared === 1 && !onTrail.has(beside)) draft.setLevel(beside, last)
    })
  }
}
