import { entryOf } from '#engine/base/records'
import type { Sim } from '#engine/sim/sim'
import type { World } from '../../world_tiles/sim/world'
import { byId, contentsOf, type Contents } from '../contents'
import { map, type LinkedMap } from '../map'

type Linked = Contents<LinkedMap>

type Resident = Linked['residents'][number]
export type Area = Linked['areas'][number]
export type Door = Linked['doors'][number]

interface Index {
  readonly residents: ReadonlyMap<string, Resident>
  readonly areas: ReadonlyMap<string, Area>
  readonly doors: ReadonlyMap<string, Door>
}

/** What the Maps hold, where it came to lie. A stamp's position is known once its world is made. */
export class Atlas {
  private readonly maps: ReadonlyMap<string, LinkedMap>
  private readonly scenes = new Map<string, Linked>()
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

  in(scene: string): Linked {
    return this.scenes.get(scene) ?? entryOf(this.scenes, scene, () => this.survey(scene))
  }

  private survey(scene: string): Linked {
    return contentsOf(this.world.scene(scene).land.terrain, this.maps)
  }
}
