import { own } from '#engine/base/json'
import { vec3 } from '#engine/base/vec3'
import { NOBODY, Scope, type Entity } from '#engine/expr/value'
import type { Stamps } from '#engine/sim/kit-sim'
import type { Sim } from '#engine/sim/sim'
import { readOverrides, type Overrides } from '../../core/overrides'
import type { Bodies } from '../../move/sim/bodies'
import type { Spot } from '../../world_tiles/nav/lines'
import { isBrought, type Settling } from '../../world_tiles/sim/peopling'
import { DEGREES_OF, DOOR_PREFIX, facingOf, middleOf } from '../shapes'
import type { Atlas } from './atlas'

/** An entity that a Map brings: one of its `entities`, or one that stands for a door. */
interface Role {
  readonly id: string
  readonly arch: string
  readonly scene: string
  readonly spot: Spot
  readonly facingDeg: number
  readonly overrides?: Overrides
}

const stampOf = ({ arch, scene, spot, facingDeg }: Role) =>
  [arch, scene, spot.x, spot.z, facingDeg].join(' ')

/** Brings the entities of the Maps into a game, and keeps a saved game in step with edits to them. */
export class Cast {
  private known: ReadonlyMap<string, Role> | undefined
  private readonly sim: Sim

  constructor(
    private readonly bodies: Bodies,
    private readonly atlas: Atlas,
  ) {
    this.sim = bodies.sim
  }

  /** The scene whose Map brings an entity, wherever it has got to. */
  homeOf(entity: Entity): string | undefined {
    return this.roles.get(this.sim.entities.id.get(entity))?.scene
  }

  settle(settling: Settling): void {
    for (const role of this.roles.values()) {
      if (role.scene !== settling.scene || this.sim.entities.find(role.id) !== NOBODY) continue
      if (isBrought(this.sim, settling, role.arch, role.overrides?.tags)) this.bring(role)
    }
  }

  stamps(): Stamps {
    return Object.fromEntries([...this.roles].map(([id, role]) => [id, stampOf(role)]))
  }

  /** What is new in a Map arrives, what was moved moves, and what was taken out goes. */
  loaded(stamps: Stamps, dropped: (what: string) => void): void {
    const { entities, spawner } = this.sim
    for (const id of Object.keys(stamps)) {
      if (this.roles.has(id) || entities.find(id) === NOBODY) continue
      spawner.despawn(entities.find(id))
      dropped(`${id}, which is no longer in its Map`)
    }
    for (const [id, role] of this.roles) {
      const was = own(stamps, id)
      if (was === stampOf(role)) continue
      const entity = entities.find(id)
      if (was === undefined || !was.startsWith(`${role.arch} `)) {
        spawner.despawn(entity)
        this.bring(role)
      } else if (entity !== NOBODY) {
        this.bodies.setDown(entity, role.spot, role.scene)
        this.bodies.setFacing(entity, facingOf(role.facingDeg))
        if (this.bodies.move.has(entity)) this.bodies.state.home.set(entity, entities.pos(entity))
      }
    }
  }

  private bring({ id, arch, scene, spot, facingDeg, overrides }: Role): void {
    this.sim.spawner.spawn(arch, {
      ...(overrides && readOverrides(overrides, new Scope())),
      id,
      scene,
      at: vec3(spot.x, 0, spot.z),
      facing: facingOf(facingDeg),
    })
  }

  private get roles(): ReadonlyMap<string, Role> {
    if (this.known) return this.known
    const { residents, doors } = this.atlas.all
    const roles = new Map<string, Role>()
    for (const [id, resident] of residents) roles.set(id, { ...resident, overrides: resident })
    for (const { id: door, arch, scene, rect, facing } of doors.values()) {
      const id = DOOR_PREFIX + door
      if (arch === undefined) continue
      roles.set(id, { id, arch, scene, spot: middleOf(rect), facingDeg: DEGREES_OF[facing] })
    }
    return (this.known = roles)
  }
}
