import type { Spot } from '../world_tiles/nav/lines'
import type { Terrain } from '../world_tiles/terrain'
import type { LinkedMap, TileMap } from './map'
import { doorRect, rectOf, spotOf, type Rect } from './shapes'

type AnyMap = TileMap | LinkedMap

type Entry<M extends AnyMap, List extends 'entities' | 'areas' | 'doors'> = M[List][number] & {
  readonly map: string
  readonly scene: string
}

/** What the Maps of one scene hold, where it came to lie. */
export interface Contents<M extends AnyMap> {
  readonly residents: readonly (Entry<M, 'entities'> & {
    readonly spot: Spot
    readonly stops: readonly Spot[]
  })[]
  readonly areas: readonly (Entry<M, 'areas'> & { readonly rect: Rect })[]
  readonly doors: readonly (Entry<M, 'doors'> & { readonly rect: Rect })[]
}

export function contentsOf<M extends AnyMap>(
  { id: scene, stamps }: Terrain,
  maps: ReadonlyMap<string, M>,
): Contents<M> {
  const each = <List extends 'entities' | 'areas' | 'doors'>(list: List) =>
    stamps.flatMap((corner) => {
      const entries: readonly M[List][number][] = maps.get(corner.map)?.[list] ?? []
      return entries.map((entry) => [{ ...entry, map: corner.map, scene }, corner] as const)
    })
  return {
    residents: each('entities').map(([entry, corner]) => ({
      ...entry,
      spot: spotOf(entry.at, corner),
      stops: entry.route.map((stop) => spotOf(stop, corner)),
    })),
    areas: each('areas').map(([area, corner]) => ({
      ...area,
      rect: rectOf(area.at, area.sizeTiles, corner),
    })),
    doors: each('doors').map(([door, corner]) => ({ ...door, rect: doorRect(door, corner) })),
  }
}

export const byId = <T extends { readonly id: string }>(things: readonly T[]): Map<string, T> =>
  new Map(things.map((thing) => [thing.id, thing]))
