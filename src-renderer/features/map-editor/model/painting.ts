import { canonicalJson, own } from '#engine/base/json'
import { clamp } from '#engine/base/maths'
import { entryOf } from '#engine/base/records'
import type { Meaning, TileMap } from '#kits/maps/map'
import { GAP, heightOf, HEIGHTS, sizeOf } from '#kits/maps/rows'
import type { Biome } from '#kits/world_tiles/biome'
import { characterAt, isOn, type Tile } from './tiles'

/** What a tile is to become, given what it was. Undefined is no tile at all. */
export type Paint = (was: Meaning | undefined) => Meaning | undefined

export const BARE: Meaning = {
  ground: undefined,
  prop: undefined,
  facingDeg: undefined,
  water: 0,
  wall: 0,
}

export const withoutProp = ({ ground, water, wall }: Meaning): Meaning => ({
  ...BARE,
  ground,
  water,
  wall,
})

export const meaningAt = (map: TileMap, tile: Tile): Meaning | undefined =>
  own(map.legend, characterAt(map, tile) ?? GAP)

/** The same for any two meanings that give the same tile. */
export const keyOf = (meaning: Meaning, biome: Biome): string =>
  canonicalJson({ ...meaning, ground: meaning.ground ?? biome.grounds[0]?.id })

const SIGNS = '.,:;_-+*%&$@!?^<>()[]{}|/0123456789'
const LETTERS = 'abcdefghijklmnopqrstuvwxyz'
/** After ASCII come the letters from À on, which are as wide as it in most fonts. */
const FIRST_SPARE = 0xc0

/** One that suggests what it stands for, if any such is free. */
function freeCharacter(legend: TileMap['legend'], { prop, water, wall }: Meaning): string {
  const letters = (prop ?? '').replace(/[^a-z]/gi, '')
  const apt = prop ? letters.charAt(0).toUpperCase() + letters : wall ? '#=' : water ? '~=' : SIGNS
  const isFree = (character: string) => !Object.hasOwn(legend, character)
  const found = (apt + LETTERS + LETTERS.toUpperCase() + SIGNS).split('').find(isFree)
  if (found) return found
  let code = FIRST_SPARE
  while (!isFree(String.fromCharCode(code))) code++
  return String.fromCharCode(code)
}

/** Rows in which some tiles have another character. The rest stay the same strings. */
function rewritten(
  rows: readonly string[],
  tiles: Iterable<Tile>,
  change: (was: string) => string,
) {
  const touched = new Map<number, string[]>()
  for (const [column, row] of tiles) {
    const was = rows[row]?.[column]
    if (was !== undefined)
      entryOf(touched, row, () => rows[row]?.split('') ?? [])[column] = change(was)
  }
  return rows.map((text, row) => touched.get(row)?.join('') ?? text)
}

/** Paints some tiles. What the legend has no character for gets one. */
export function painted(map: TileMap, biome: Biome, tiles: Iterable<Tile>, paint: Paint): TileMap {
  let { legend } = map
  const becomes = new Map<string, string>()
  const characterFor = (was: string) => {
    const meaning = paint(own(legend, was))
    if (!meaning) return GAP
    const fits = (each: string) => {
      const known = own(legend, each)
      return known !== undefined && keyOf(known, biome) === keyOf(meaning, biome)
    }
    const known = [was, ...Object.keys(legend)].find(fits)
    if (known !== undefined) return known
    const fresh = freeCharacter(legend, meaning)
    legend = { ...legend, [fresh]: meaning }
    return fresh
  }
  const rows = rewritten(map.tiles, tiles, (was) => entryOf(becomes, was, () => characterFor(was)))
  return { ...map, legend, tiles: rows }
}

export const levelAt = ({ heights }: TileMap, [column, row]: Tile): number =>
  heightOf(heights[row]?.[column])

/** Gives some tiles another level. A Map gets its `heights` when it first needs them. */
export function regraded(
  map: TileMap,
  tiles: Iterable<Tile>,
  level: (was: number) => number,
): TileMap {
  const flat = map.heights.length > 0 ? map.heights : map.tiles.map((row) => '0'.repeat(row.length))
  const heights = rewritten(flat, tiles, (was) => {
    const now = clamp(level(heightOf(was)), 0, HEIGHTS.length - 1)
    return now === heightOf(was) ? was : HEIGHTS.charAt(now)
  })
  return heights.every((row, index) => row === flat[index]) ? map : { ...map, heights }
}

/** Cut, or drawn out to the east and the south with the ground of its edge. */
export function resized(map: TileMap, biome: Biome, width: number, depth: number): TileMap {
  const fitted = (rows: readonly string[]) =>
    Array.from({ length: rows.length > 0 ? depth : 0 }, (_, row) => {
      const text = rows[row] ?? rows.at(-1) ?? ''
      return text.slice(0, width).padEnd(width, text.at(-1))
    })
  const grown = { ...map, tiles: fitted(map.tiles), heights: fitted(map.heights) }
  const all = Array.from({ length: width * depth }, (_, at): Tile => [
    at % width,
    Math.floor(at / width),
  ])
  const { width: was, depth: wasDeep } = sizeOf(map)
  const added = width > was || depth > wasDeep ? all.filter((tile) => !isOn(map, tile)) : []
  return painted(grown, biome, added, (meaning) => meaning && withoutProp(meaning))
}
