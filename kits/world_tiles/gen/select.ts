import type { Random } from '#engine/base/random'
import { columnOf, rowOf, waterDepth, type Grid } from '../terrain'
import type { Side, Where } from '../where'
import { distancesFrom, PER_TILE } from './distances'
import type { Draft } from './draft'

type Test = (tile: number) => boolean
type Ring = { readonly minTiles: number; readonly maxTiles: number }

export function squaredDistance(grid: Grid, a: number, b: number): number {
  const across = columnOf(grid, a) - columnOf(grid, b)
  const down = rowOf(grid, a) - rowOf(grid, b)
  return across * across + down * down
}

/** How many tiles lie between a tile and one edge of the world. */
export function fromEdge({ width, depth }: Grid, side: Side, column: number, row: number): number {
  if (side === 'north') return row
  if (side === 'west') return column
  return side === 'south' ? depth - 1 - row : width - 1 - column
}

export const spanFrom = ({ width, depth }: Grid, side: Side): number =>
  side === 'north' || side === 'south' ? depth : width

/** The tiles that meet a `where`, in order. */
export function select(draft: Draft, where: Where): number[] {
  const { levels, grounds } = draft
  const { minLevel = 0, maxLevel = Infinity } = where
  const [shallowest, deepest] = depthsOf(where.water, draft.biome.water.wadeLevels)
  const suits = new Uint8Array(draft.biome.grounds.length).fill(where.grounds.length > 0 ? 0 : 1)
  for (const id of where.grounds) suits[draft.indexOf('grounds', id)] = 1

  const tiles: number[] = []
  for (let tile = 0; tile < draft.size; tile++) {
    const level = levels[tile] ?? 0
    if (!suits[grounds[tile] ?? 0] || level < minLevel || level > maxLevel) continue
    const depth = waterDepth(draft, tile)
    if (depth >= shallowest && depth <= deepest) tiles.push(tile)
  }
  return furtherTests(draft, where).reduce((left, test) => left.filter(test), tiles)
}

function depthsOf(water: Where['water'], wadeLevels: number): [number, number] {
  if (water === 'dry') return [0, 0]
  if (water === 'wading') return [1, wadeLevels]
  return [water === 'deep' ? wadeLevels + 1 : 0, Infinity]
}

function furtherTests(draft: Draft, where: Where): Test[] {
  const tests = where.places.map(({ place, minTiles, maxTiles }): Test => {
    const centre = draft.placeNamed(place)
    return (tile) => {
      const squared = squaredDistance(draft, tile, centre)
      return squared >= minTiles * minTiles && squared <= maxTiles * maxTiles
    }
  })
  if (where.shore) tests.push(within(draft.toShore, where.shore))
  if (where.cliff) tests.push(within(draft.toCliff, where.cliff))
  if (where.cliff && where.cliff.side !== 'any') {
    const { toCliff, toFoot } = draft
    const wantsFoot = where.cliff.side === 'foot'
    tests.push((tile) => (toFoot[tile] === toCliff[tile]) === wantsFoot)
  }
  if (where.beside) {
    const ground = draft.indexOf('grounds', where.beside.ground)
    const distances = distancesFrom(draft, (tile) => draft.grounds[tile] === ground)
    tests.push(within(distances, where.beside))
  }
  if (where.patches) {
    const { sizeTiles, percent, name } = where.patches
    const [noise, edge] = draft.patches(sizeTiles, percent, name)
    tests.push((tile) => (noise[tile] ?? 0) < edge)
  }
  if (where.reachableFrom !== undefined) {
    const reached = draft.reachableFrom(draft.placeNamed(where.reachableFrom))
    tests.push((tile) => reached[tile] === 1 && draft.blocked[tile] === 0)
  }
  return tests
}

const within =
  (distances: Int32Array, { minTiles, maxTiles }: Ring): Test =>
  (tile) => {
    const tiles = ((distances[tile] ?? 0) / PER_TILE) | 0
    return tiles >= minTiles && tiles <= maxTiles
  }

/**
 * Offers tiles to `accept` in a random order, none nearer than `spacingTiles` to one that it took,
 * until it has taken `wanted`. Returns how many it took, and leaves `tiles` shuffled.
 */
export function sprinkle(
  draft: Draft,
  tiles: number[],
  { wanted, spacingTiles }: { wanted: number; spacingTiles: number },
  accept: Test,
): number {
  const crowded = new Uint8Array(draft.size)
  const crowd = (tile: number, squared: number) => {
    if (squared < spacingTiles * spacingTiles) crowded[tile] = 1
  }
  let taken = 0
  for (let left = tiles.length; left > 0 && taken < wanted; left--) {
    const tile = drawFrom(tiles, left, draft.random)
    if (crowded[tile] || !accept(tile)) continue
    taken++
    draft.around(tile, spacingTiles - 1, crowd)
  }
  return taken
}

/** One of the first `left` tiles, swapped to the end of them. */
function drawFrom(tiles: number[], left: number, random: Random): number {
  const at = random.below(left)
  const tile = tiles[at] ?? 0
  tiles[at] = tiles[left - 1] ?? 0
  tiles[left - 1] = tile
  return tile
}
