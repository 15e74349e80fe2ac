import { clamp, hypot } from '#engine/base/maths'
import type { Land } from '../land'
import { centreOf, columnOf, NO_PROP, NO_TILE, rowOf, tileAt, waterDepth } from '../terrain'
import type { Terrain } from '../terrain'
import { isStraightWalk, type Spot } from './lines'
import { CLOSED, crowCost, DIAGONAL, Search, STRAIGHT, type Quest } from './search'
import { EAST_BY, isCliff, SOUTH_BY } from './ways'

export interface Path {
  /** The corners to walk through, in order. */
  readonly corners: readonly Spot[]
  /** False if it only leads as near as could be found. */
  readonly arrives: boolean
}

/** Closer than this, two points on either side of a cliff are not yet together. */
const AT_HAND_M = 4
const LONGEST_LEG_TILES = 20
/** How far out of its way a path goes to miss a tile that is shunned. */
const DETOUR = 30 * STRAIGHT

const searches = new WeakMap<Terrain, Search>()

function searchOf(terrain: Terrain): Search {
  const known = searches.get(terrain) ?? new Search(terrain)
  searches.set(terrain, known)
  return known
}

/** A path may lead into the prop that it makes for, since the walk ends as soon as it is near. */
function walkingCost(
  { terrain, blocked }: Land,
  isSought: (tile: number) => boolean,
): Quest['cost'] {
  return (from, to, way) => {
    if (!((terrain.ways[from] ?? 0) & (1 << way)) || (blocked[to] && !isSought(to))) return CLOSED
    const wet = waterDepth(terrain, to) > 0 ? 2 : 1
    if (!(way & 1)) return STRAIGHT * wet
    const isSqueezed =
      blocked[from + (EAST_BY[way] ?? 0)] || blocked[from + (SOUTH_BY[way] ?? 0) * terrain.width]
    return isSqueezed ? CLOSED : DIAGONAL * wet
  }
}

/** Whether one point is within a distance of another and, at close quarters, on its level. */
export function isWithin(
  { terrain }: Land,
  x: number,
  z: number,
  to: Spot,
  withinM: number,
): boolean {
  if (hypot(to.x - x, to.z - z) > withinM) return false
  return (
    withinM > AT_HAND_M || !isCliff(terrain, tileAt(terrain, x, z), tileAt(terrain, to.x, to.z))
  )
}

export interface PathOptions {
  /** How near the end counts as there. */
  readonly withinM: number
  /** How many tiles to try before settling for the nearest. Left out, all. */
  readonly mostTiles?: number
  /** Tiles to go round where it can, such as those that something stands on. */
  readonly shunned?: ReadonlySet<number>
  /** Tiles that it never enters, such as that of a shut gate. Asked only if there is a search. */
  readonly barred?: () => readonly number[]
}

export function findPath(land: Land, from: Spot, to: Spot, options: PathOptions): Path {
  const { withinM, mostTiles = Infinity, shunned } = options
  const { terrain } = land
  const start = tileAt(terrain, from.x, from.z)
  if (start === NO_TILE) return { corners: [], arrives: false }
  if (isStraightWalk(land, from, to, shunned)) return { corners: [to], arrives: true }

  const end = tileAt(terrain, clamp(to.x, 0, terrain.width - 1), clamp(to.z, 0, terrain.depth - 1))
  const walking = walkingCost(land, (tile) => terrain.propAt[tile] === terrain.propAt[end])
  const barred = new Set(options.barred?.().filter((tile) => tile !== end && tile !== start))
  const { tiles, arrives } = searchOf(terrain).run(start, {
    cost(last, next, way) {
      if (barred.size > 0 && isBarred(terrain, barred, last, way)) return CLOSED
      const cost = walking(last, next, way)
      return cost !== CLOSED && shunned?.has(next) ? cost + DETOUR : cost
    },
    isGoal: (tile) =>
      tile === end ||
      isWithin(land, columnOf(terrain, tile) + 0.5, rowOf(terrain, tile) + 0.5, to, withinM - 0.3),
    estimate: (tile) => crowCost(terrain, tile, end),
    mostTiles,
  })
  const spots: Spot[] = tiles.map((tile) => centreOf(terrain, tile))
  if (tiles.at(-1) === end) spots.push(to)
  return {
    corners: pulledTight(land, from, spots, new Set([...(shunned ?? []), ...barred])),
    arrives,
  }
}

/** Whether a step leads into a barred tile, or past the corner of one. */
function isBarred({ width }: Terrain, barred: ReadonlySet<number>, from: number, way: number) {
  const east = EAST_BY[way] ?? 0
  const south = (SOUTH_BY[way] ?? 0) * width
  return barred.has(from + east + south) || barred.has(from + east) || barred.has(from + south)
}

/** Drops each spot that the walk can cut straight past. */
function pulledTight(
  land: Land,
  from: Spot,
  spots: readonly Spot[],
  shunned?: ReadonlySet<number>,
): Spot[] {
  const corners: Spot[] = []
  let skipped = 0
  spots.forEach((spot, at) => {
    const next = spots[at + 1]
    const canSkip = next && skipped < LONGEST_LEG_TILES
    if (canSkip && isStraightWalk(land, corners.at(-1) ?? from, next, shunned)) skipped++
    else {
      corners.push(spot)
      skipped = 0
    }
  })
  return corners
}

/** For each of the tiles nearest a goal by foot, the next one on the way there. */
export function stepsToward(land: Land, goal: number, mostTiles: number): Map<number, number> {
  const steps = new Map<number, number>()
  if (goal === NO_TILE) return steps
  const search = searchOf(land.terrain)
  search.run(goal, {
    cost: walkingCost(land, () => false),
    isGoal(tile) {
      if (tile !== goal) steps.set(tile, search.cameFrom(tile))
      return false
    },
    estimate: () => 0,
    mostTiles,
  })
  return steps
}

/** The standing prop of a kind that is the shortest walk away, or NO_PROP. */
export function nearestProp(land: Land, kind: string, from: Spot): number {
  const { terrain } = land
  const start = tileAt(terrain, from.x, from.z)
  const wanted = terrain.biome.props.findIndex(({ id }) => id === kind)
  if (start === NO_TILE || wanted < 0) return NO_PROP
  const isWanted = (tile: number) => {
    const prop = terrain.propAt[tile] ?? NO_PROP
    return land.stands(prop) && terrain.props.kind[prop] === wanted
  }
  const { tiles, arrives } = searchOf(terrain).run(start, {
    cost: walkingCost(land, isWanted),
    isGoal: isWanted,
    estimate: () => 0,
    mostTiles: Infinity,
  })
  return arrives ? (terrain.propAt[tiles.at(-1) ?? 0] ?? NO_PROP) : NO_PROP
}
