import type { TileMap } from '#kits/maps/map'
import { sizeOf } from '#kits/maps/rows'

// Sets of tiles, as the tools sweep them out.

export type Tile = readonly [column: number, row: number]

export const tileUnder = ({ x, z }: { x: number; z: number }): Tile => [
  Math.floor(x),
  Math.floor(z),
]

export const isSameTile = (a: readonly number[], b: readonly number[]): boolean =>
  a[0] === b[0] && a[1] === b[1]

export function isOn(map: TileMap, [column, row]: Tile): boolean {
  const { width, depth } = sizeOf(map)
  return column >= 0 && row >= 0 && column < width && row < depth
}

export const characterAt = ({ tiles }: TileMap, [column, row]: Tile): string | undefined =>
  tiles[row]?.[column]

export function rectangle(from: Tile, to: Tile): Tile[] {
  const [left, top] = [Math.min(from[0], to[0]), Math.min(from[1], to[1])]
  const [width, depth] = [Math.abs(from[0] - to[0]) + 1, Math.abs(from[1] - to[1]) + 1]
  return Array.from({ length: width * depth }, (_, at) => [
    left + (at % width),
    top + Math.floor(at / width),
  ])
}

/** Under a round brush so many tiles across. */
export function dab([column, row]: Tile, sizeTiles: number): Tile[] {
  const reach = (sizeTiles - 1) / 2
  const [before, after] = [Math.floor(reach), Math.ceil(reach)]
  const middle = (after - before) / 2
  return rectangle([column - before, row - before], [column + after, row + after]).filter(
    ([x, z]) => Math.hypot(x - column - middle, z - row - middle) <= sizeTiles / 2,
  )
}

/** With no gap, however fast the pointer went. */
export function line(from: Tile, to: Tile): Tile[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]))
  const along = (axis: 0 | 1, step: number) =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / (steps || 1))
  return Array.from({ length: steps + 1 }, (_, step) => [along(0, step), along(1, step)])
}

/** The tiles that are joined to one, side by side, and that `likeness` gives the same for. */
export function flood(map: TileMap, start: Tile, likeness: (character: string) => string): Tile[] {
  const { width, depth } = sizeOf(map)
  const first = characterAt(map, start)
  if (first === undefined) return []
  const alike = new Set(
    [first, ...Object.keys(map.legend)].filter((c) => likeness(c) === likeness(first)),
  )
  const seen = new Uint8Array(width * depth)
  const found: Tile[] = []
  const reach = (column: number, row: number) => {
    if (!alike.has(map.tiles[row]?.[column] ?? '') || seen[row * width + column]) return
    seen[row * width + column] = 1
    found.push([column, row])
  }
  reach(...start)
  for (const [column, row] of found) {
    reach(column + 1, row)
    reach(column - 1, row)
    reach(column, row + 1)
    reach(column, row - 1)
  }
  return found
}
