import { waterDepth, type Grid } from '../terrain'

/** The eight ways out of a tile, clockwise from east. The odd ones are diagonal. */
export const EAST_BY = Int8Array.of(1, 1, 0, -1, -1, -1, 0, 1)
export const SOUTH_BY = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1)

export const ALL_WAYS = 0xff

/** What each way adds to a tile's index. */
export const offsetsIn = ({ width }: Grid): Int32Array =>
  Int32Array.from(EAST_BY, (east, way) => east + (SOUTH_BY[way] ?? 0) * width)

export const canStand = (grid: Grid, tile: number): boolean =>
  tile >= 0 && !grid.walls?.[tile] && waterDepth(grid, tile) <= grid.biome.water.wadeLevels

export const isCliff = ({ levels, biome }: Grid, a: number, b: number): boolean =>
  Math.abs((levels[a] ?? 0) - (levels[b] ?? 0)) > biome.stepLevels

/**
 * For each tile, a bit for each way that the land lets a body take. Props are left out, because
 * they come and go. A diagonal is open only if both ways round its corner are.
 */
export function waysOf(grid: Grid): Uint8Array {
  const { width, depth } = grid
  const ways = new Uint8Array(width * depth)
  const join = (from: number, to: number, way: number) => {
    ways[from] = (ways[from] ?? 0) | (1 << way)
    ways[to] = (ways[to] ?? 0) | (1 << (way + 4))
  }
  const isOpen = (a: number, b: number) => canStand(grid, b) && !isCliff(grid, a, b)

  for (let tile = 0; tile < ways.length; tile++) {
    if (!canStand(grid, tile)) continue
    if ((tile + 1) % width > 0 && isOpen(tile, tile + 1)) join(tile, tile + 1, 0)
    if (tile + width < ways.length && isOpen(tile, tile + width)) join(tile, tile + width, 2)
  }
  const [eastAndSouth, westAndNorth] = [0b101, 0b101_0000]
  for (let tile = 0; tile + width + 1 < ways.length; tile++) {
    const across = tile + width + 1
    if (((ways[tile] ?? 0) & eastAndSouth) !== eastAndSouth) continue
    if (((ways[across] ?? 0) & westAndNorth) !== westAndNorth) continue
    join(tile, across, 1)
    join(tile + 1, tile + width, 3)
  }
  return ways
}

/** 1 for each tile that a body can walk to from one of `starts`. */
export function reachable(
  grid: Grid,
  ways: Uint8Array,
  blocked: Uint8Array,
  ...starts: number[]
): Uint8Array {
  const offsets = offsetsIn(grid)
  const reached = new Uint8Array(ways.length)
  const waiting = [...starts]
  for (const start of starts) reached[start] = 1
  for (let tile = waiting.pop(); tile !== undefined; tile = waiting.pop()) {
    for (let way = 0; way < 8; way += 2) {
      const next = tile + (offsets[way] ?? 0)
      if (!((ways[tile] ?? 0) & (1 << way)) || reached[next] || blocked[next]) continue
      reached[next] = 1
      waiting.push(next)
    }
  }
  return reached
}
