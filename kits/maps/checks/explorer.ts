import { Land } from '../../world_tiles/land'
import type { Spot } from '../../world_tiles/nav/lines'
import { reachable } from '../../world_tiles/nav/ways'
import { NO_TILE, tileAt, tilesAround, type Terrain } from '../../world_tiles/terrain'
import { byId, contentsOf, type Contents } from '../contents'
import type { TileMap } from '../map'
import { doorstep } from '../shapes'

export type Door = Contents<TileMap>['doors'][number]

/** Something on a wall or in the water can still be used from a tile this near. */
const AT_HAND_M = 1

/** One scene, and how much of it has been walked to. */
export class Region {
  readonly land: Land
  readonly contents: Contents<TileMap>
  isEntered = false
  private readonly reached: Uint8Array

  constructor(terrain: Terrain, maps: ReadonlyMap<string, TileMap>) {
    this.land = new Land(terrain)
    this.contents = contentsOf(terrain, maps)
    this.reached = new Uint8Array(terrain.ways.length)
  }

  /** Says whether that opened up anything new. */
  enterAt({ x, z }: Spot): boolean {
    const { terrain, blocked } = this.land
    const start = tileAt(terrain, x, z)
    this.isEntered = true
    if (start === NO_TILE || this.reached[start]) return false
    reachable(terrain, terrain.ways, blocked, start).forEach((isOpen, tile) => {
      if (isOpen) this.reached[tile] = 1
    })
    return true
  }

  has({ x, z }: Spot): boolean {
    return this.reached[tileAt(this.land.terrain, x, z)] === 1
  }

  isAtHand({ x, z }: Spot): boolean {
    return tilesAround(this.land.terrain, x, z, AT_HAND_M).some((tile) => this.reached[tile])
  }
}

/** Walks through every door that it can, as a player would who tried everything. */
export class Explorer {
  readonly doors: ReadonlyMap<string, Door>

  /** `isFoundElsewhere` says whether a key has any source but the entities of the Maps. */
  constructor(
    readonly regions: ReadonlyMap<string, Region>,
    private readonly isFoundElsewhere: (key: string) => boolean,
  ) {
    this.doors = byId([...regions.values()].flatMap(({ contents }) => contents.doors))
  }

  /** Gives the doors that it came to and had no key for. `forced` ones open without. */
  explore(forced: ReadonlySet<Door>): Door[] {
    const beyond = ({ to = '' }: Door) => this.doors.get(to)
    for (;;) {
      const before = [...this.doors.values()].filter((door) => beyond(door) && this.isBefore(door))
      const locked = before.filter((door) => !forced.has(door) && !this.canOpen(door))
      const exits = before.flatMap((door) => (locked.includes(door) ? [] : (beyond(door) ?? [])))
      const enter = ({ scene, rect, facing }: Door) =>
        this.regions.get(scene)?.enterAt(doorstep(rect, facing))
      if (!exits.map(enter).includes(true)) return locked
    }
  }

  isBefore({ scene, rect, facing }: Door): boolean {
    return this.regions.get(scene)?.has(doorstep(rect, facing)) ?? false
  }

  private canOpen({ key }: Door): boolean {
    if (key === undefined || this.isFoundElsewhere(key)) return true
    return [...this.regions.values()].some((region) =>
      region.contents.residents.some(({ holds, spot }) => holds[key] && region.isAtHand(spot)),
    )
  }
}
