import type { JsonObject } from '#engine/base/json'
import { clamp } from '#engine/base/maths'
import { withDefaults } from '#engine/kit/defaults'
import type { Game } from '#engine/sim/game'
import { terrainOfMap } from '#kits/maps/lay'
import { map as mapKind, type TileMap } from '#kits/maps/map'
import { sizeOf } from '#kits/maps/rows'
import { AT_ORIGIN, DEGREES_OF, doorRect, holds, rectOf, type Rect } from '#kits/maps/shapes'
import type { Biome } from '#kits/world_tiles/biome'
import type { Spot } from '#kits/world_tiles/nav/lines'
import { columnOf, NO_PROP, rowOf, spreadTilesOf, tileAt } from '#kits/world_tiles/terrain'
import { SIDES } from '#kits/world_tiles/where'
import { BARE, meaningAt, painted, withoutProp } from './painting'
import { isOn, isSameTile, type Tile } from './tiles'

const LISTS = ['entities', 'doors', 'places', 'areas'] as const
export type List = (typeof LISTS)[number]

export const NOUNS = {
  entities: 'entity',
  doors: 'door',
  places: 'place',
  areas: 'area',
  props: 'prop',
} as const

/** Names something in a Map. A prop has no id of its own, and goes by its tile, as `3,4`. */
export interface Named {
  readonly list: List | 'props'
  readonly id: string
}

/** Something in a Map that can be selected. */
export interface Piece extends Named {
  readonly label: string
  readonly rect: Rect
  /** Left out for what cannot be turned. */
  readonly facingDeg?: number | undefined
}

export const isSame = (a: Named | undefined, b: Named | undefined): boolean =>
  a?.list === b?.list && a?.id === b?.id

export function piecesOf({ entities, doors, places, areas }: TileMap): Piece[] {
  const piece = (list: List, id: string, rect: Rect, facingDeg?: number) => ({
    list,
    id,
    label: id,
    rect,
    facingDeg,
  })
  const tile = (at: readonly number[]) => rectOf(at, [1, 1], AT_ORIGIN)
  return [
    ...entities.map(({ id, at, facingDeg }) => piece('entities', id, tile(at), facingDeg)),
    ...doors.map((door) =>
      piece('doors', door.id, doorRect(door, AT_ORIGIN), DEGREES_OF[door.facing]),
    ),
    ...places.map(({ id, at }) => piece('places', id, tile(at))),
    ...areas.map(({ id, at, sizeTiles }) => piece('areas', id, rectOf(at, sizeTiles, AT_ORIGIN))),
  ]
}

export function tileOfProp({ id }: Named): Tile {
  const [column = 0, row = 0] = id.split(',').map(Number)
  return [column, row]
}

export function find(map: TileMap, biome: Biome, named: Named | undefined): Piece | undefined {
  if (named?.list !== 'props') return named && piecesOf(map).find((piece) => isSame(piece, named))
  const [column, row] = tileOfProp(named)
  const { prop, facingDeg = 0 } = meaningAt(map, [column, row]) ?? BARE
  const kind = biome.props.find(({ id }) => id === prop)
  if (!kind) return undefined
  const spread = spreadTilesOf(kind.radiusM)
  const rect = rectOf([column - spread, row - spread], [2 * spread + 1, 2 * spread + 1], AT_ORIGIN)
  return { list: 'props', id: named.id, label: kind.id, rect, facingDeg }
}

/** The prop that stands on a point, or spreads over it. */
export function propAt(map: TileMap, biome: Biome, { x, z }: Spot): Named | undefined {
  const terrain = terrainOfMap(map, biome)
  const tile = terrain.props.tile[terrain.propAt[tileAt(terrain, x, z)] ?? NO_PROP]
  if (tile === undefined) return undefined
  return { list: 'props', id: `${columnOf(terrain, tile)},${rowOf(terrain, tile)}` }
}

/** All that is at a point, the smallest things first. `target` is the entity that is drawn there. */
export function piecesAt(
  map: TileMap,
  biome: Biome,
  at: Spot & { target?: string | undefined },
): Piece[] {
  const all = piecesOf(map)
  const drawn = all.filter(({ list, id }) => list === 'entities' && id === at.target)
  const under = all.filter((piece) => !drawn.includes(piece) && holds(piece.rect, at.x, at.z))
  const prop = find(map, biome, propAt(map, biome, at))
  const isArea = ({ list }: Piece) => list === 'areas'
  return [
    ...drawn,
    ...under.filter((p) => !isArea(p)),
    ...(prop ? [prop] : []),
    ...under.filter(isArea),
  ]
}

/** Changes some fields of one entry. */
export const changed = (map: TileMap, { list, id }: Named, fields: JsonObject): TileMap =>
  list === 'props'
    ? map
    : {
        ...map,
        [list]: map[list].map((entry) => (entry.id === id ? { ...entry, ...fields } : entry)),
      }

/** Adds an entry, with an id that is made from `stem` and that nothing in the game has. */
export function added(map: TileMap, { names }: Game, list: List, stem: string, fields: JsonObject) {
  const isTaken = (id: string) =>
    id === 'player' || names.has(NOUNS[list], id) || map[list].some((entry) => entry.id === id)
  let id = stem
  for (let number = 2; isTaken(id); number++) id = `${stem}_${number}`
  const place = { field: mapKind.fields[list], value: [{ id, ...fields }], site: `${map.id}#` }
  const named: Named = { list, id }
  const grown: TileMap = { ...map, [list]: [map[list], withDefaults(place, names)].flat() }
  return { map: grown, named }
}

export function removed(map: TileMap, biome: Biome, named: Named): TileMap {
  const { list, id } = named
  if (list === 'props')
    return painted(map, biome, [tileOfProp(named)], (was) => was && withoutProp(was))
  return { ...map, [list]: map[list].filter((entry) => entry.id !== id) }
}

/** So many tiles east and south, or as far as the Map goes. A prop stays put if another is there. */
export function moved(map: TileMap, biome: Biome, piece: Piece, east: number, south: number) {
  if (piece.list !== 'props') {
    const { width, depth } = sizeOf(map)
    const { left, top } = piece.rect
    const within = (at: number, most: number) => Number(clamp(at, 0, most).toFixed(2))
    const at = [
      within(left + east, width - piece.rect.width),
      within(top + south, depth - piece.rect.depth),
    ]
    return { map: changed(map, piece, { at }), named: piece }
  }
  const from = tileOfProp(piece)
  const to: Tile = [from[0] + Math.round(east), from[1] + Math.round(south)]
  const { prop, facingDeg } = meaningAt(map, from) ?? BARE
  const there = isOn(map, to) ? meaningAt(map, to) : undefined
  if (isSameTile(from, to) || !there || there.prop !== undefined) return { map, named: piece }
  const named: Named = { list: 'props', id: to.join(',') }
  return {
    map: painted(removed(map, biome, piece), biome, [to], () => ({ ...there, prop, facingDeg })),
    named,
  }
}

export function turned(map: TileMap, biome: Biome, named: Named, toDeg: number): TileMap {
  const facingDeg = ((Math.round(toDeg) % 360) + 360) % 360
  if (named.list === 'props') {
    return painted(map, biome, [tileOfProp(named)], (was) => was && { ...was, facingDeg })
  }
  if (named.list === 'entities') return changed(map, named, { facingDeg })
  const facing = SIDES.find((side) => DEGREES_OF[side] === (Math.round(facingDeg / 90) % 4) * 90)
  return named.list === 'doors' ? changed(map, named, { facing }) : map
}
