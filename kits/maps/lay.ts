import { own } from '#engine/base/json'
import { mapValues } from '#engine/base/records'
import { HIGHEST_LEVEL, type Biome } from '../world_tiles/biome'
import { Draft } from '../world_tiles/gen/draft'
import { finish } from '../world_tiles/gen/generate'
import { NO_PROP, spreadTilesOf, tileAt, VOID, WALL, type Terrain } from '../world_tiles/terrain'
import type { TileMap } from './map'
import { heightOf, sizeOf } from './rows'
import { AT_ORIGIN, doorRect, spotOf, spotsIn, type Corner } from './shapes'

const CHUNK_TILES = 16

/** Where a Map goes, and the level that its height 0 has there. */
export interface Footing extends Corner {
  readonly base: number
}

/** The lowest that a Map's height 0 can be: at sea level, with room below for its deepest water. */
export const lowestBase = ({ legend, tiles }: TileMap, biome: Biome): number =>
  Object.entries(legend)
    .filter(([character, { water }]) => water > 0 && tiles.some((row) => row.includes(character)))
    .reduce((most, [, { water }]) => Math.max(most, water), biome.water.level)

/** Visits each tile of a Map that is no gap, with its place in the draft. */
export function eachTile(
  map: TileMap,
  draft: Draft,
  { left, top, base }: Footing,
  visit: (tile: number, character: string, level: number) => void,
): void {
  const isLaid = new Set(Object.keys(map.legend))
  map.tiles.forEach((characters, row) => {
    const heights = map.heights[row]
    for (let column = 0; column < characters.length; column++) {
      const character = characters.charAt(column)
      if (!isLaid.has(character)) continue
      const level = Math.min(HIGHEST_LEVEL, base + heightOf(heights?.[column]))
      visit((top + row) * draft.width + left + column, character, level)
    }
  })
}

/** Puts a Map's tiles, props and places on a draft that has no prop where they go. */
export function lay(map: TileMap, draft: Draft, footing: Footing): void {
  const legend = mapValues(map.legend, ({ ground, prop, ...rest }) => ({
    ...rest,
    ground: ground === undefined ? 0 : draft.indexOf('grounds', ground),
    kind: prop === undefined ? undefined : draft.indexOf('props', prop),
  }))
  const firstProp = draft.props.length
  eachTile(map, draft, footing, (tile, character, level) => {
    const meaning = own(legend, character)
    if (!meaning) return
    const { ground, kind, water, wall, facingDeg } = meaning
    draft.setLevel(tile, level - water + wall)
    draft.waters[tile] = water > 0 ? level : Math.min(draft.waters[tile] ?? 0, footing.base)
    draft.grounds[tile] = ground
    draft.keptClear[tile] = 1
    draft.build(tile, wall > 0 ? WALL : 0)
    if (kind === undefined) return
    draft.propAt[tile] = draft.props.length
    const variant = variantAt(tile % draft.width, Math.floor(tile / draft.width))
    draft.props.push({ kind, tile, east: 0, south: 0, variant, facingDeg })
  })
  spreadProps(map, draft, footing, firstProp)
  for (const { id, at } of map.places) {
    const { x, z } = spotOf(at, footing)
    draft.places.set(id, tileAt(draft, x, z))
  }
  draft.stamps.push({ map: map.id, left: footing.left, top: footing.top })
}

/** By where it stands and not by a stream, so that painting one tree changes no other. */
function variantAt(column: number, row: number): number {
  const mixed = Math.imul(column + 1, 0x9e37_79b1) ^ Math.imul(row + 1, 0x85eb_ca6b)
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b_3c6d) >>> 24
}

/** A wide prop takes the free tiles round it. One with a facing spares a door's, as a house does. */
function spreadProps(map: TileMap, draft: Draft, corner: Corner, firstProp: number): void {
  const doorSpots = map.doors.flatMap((door) => spotsIn(doorRect(door, corner)))
  const doorTiles = new Set(doorSpots.map(({ x, z }) => tileAt(draft, x, z)))
  draft.props.slice(firstProp).forEach(({ kind, tile, facingDeg }, at) => {
    const { radiusM = 0, blocksBody = false } = draft.biome.props[kind] ?? {}
    draft.around(tile, spreadTilesOf(radiusM), (under) => {
      const isDoorway = facingDeg !== undefined && doorTiles.has(under)
      if (under !== tile && (draft.propAt[under] !== NO_PROP || isDoorway)) return
      draft.propAt[under] = firstProp + at
      if (blocksBody) draft.blocked[under] = 1
    })
  })
}

const made = new WeakMap<TileMap, Terrain>()

/** A Map as a scene of its own. No seed has a part in it. */
export function terrainOfMap(map: TileMap, biome: Biome): Terrain {
  const known = made.get(map)
  if (known?.biome === biome) return known
  const { width, depth } = sizeOf(map)
  const base = lowestBase(map, biome)
  const draft = new Draft(width, depth, biome, 0, map.id)
  draft.levels.fill(base)
  draft.waters.fill(base)
  draft.walls = new Uint8Array(width * depth).fill(VOID)
  lay(map, draft, { ...AT_ORIGIN, base })
  const terrain = {
    ...finish({ id: map.id, chunkTiles: CHUNK_TILES }, draft),
    indoors: map.interior?.darkness,
  }
  made.set(map, terrain)
  return terrain
}
