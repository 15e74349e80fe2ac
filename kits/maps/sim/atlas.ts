import { entryOf } from '#engine/base/records'
import type { Sim } from '#engine/sim/sim'
import type { Spot } from '../../world_tiles/nav/lines'
import type { World } from '../../world_tiles/sim/world'
import { map, type LinkedMap } from '../map'
import { doorRect, rectOf, spotOf, type Rect } from '../shapes'

type Entry<List extends 'entities' | 'areas' | 'doors'> = LinkedMap[List][number] & {
  readonly scene: string
}

export type Resident = Entry<'entities'> & { readonly spot: Spot; readonly stops: readonly Spot[] }
export type Area = Entry<'areas'> & { readonly rect: Rect }
export type Door = Entry<'doors'> & { readonly rect: Rect }

interface Contents {
  readonly residents: readonly Resident[]
  readonly areas: readonly Area[]
  readonly doors: readonly Door[]
}

interface Index {
  readonly residents: ReadonlyMap<string, Resident>
  readonly areas: ReadonlyMap<string, Area>
  readonly doors: ReadonlyMap<string, Door>
}

const byId = <T extends { readonly id: string }>(things: readonly T[]) =>
  new Map(things.map((thing) => [thing.id, thing]))

/** What the Maps hold, where it came to lie. A stamp's position is known once its world is made. */
export class Atlas {
  private readonly maps: ReadonlyMap<string, LinkedMap>
  private readonly scenes = new Map<string, Contents>()
  private index: Index | undefined

  constructor(
    sim: Sim,
    private readonly world: World,
  ) {
    this.maps = byId(sim.documents(map))
  }

  /** Those of every scene, by id. */
  get all(): Index {
    if (this.index) return this.index
    const scenes = this.world.sceneIds.map((id) => this.in(id))
    return (this.index = {
      residents: byId(scenes.flatMap(({ residents }) => residents)),
      areas: byId(scenes.flatMap(({ areas }) => areas)),
      doors: byId(scenes.flatMap(({ doors }) => doors)),
    })
  }

  in(scene: string): Contents {
    return this.scenes.get(scene) ?? entryOf(this.scenes, scene, () => this.survey(scene))
  }

  private survey(scene: string): Contents {
    const laid = this.world.scene(scene).land.terrain.stamps.flatMap((corner) => {
      const linked = this.maps.get(corner.map)
      return linked ? [{ ...linked, corner }] : []
    })
    return {
      residents: laid.flatMap(({ entities, corner }) =>
        entities.map((entry) => ({
          ...entry,
          scene,
          spot: spotOf(entry.at, corner),
          stops: entry.route.map((stop) => spotOf(stop, corner)),
        })),
      ),
      areas: laid.flatMap(({ areas, corner }) =>
        areas.map((area) => ({ ...area, scene, rect: rectOf(area.at, area.sizeTiles, corner) })),
      ),
      doors: laid.flatMap(({ doors, corner }) =>
        doors.map((door) => ({ ...door, scene, rect: doorRect(door, corner) })),
      ),
    }
  }
}
