import { NOBODY, type Entity } from '#engine/expr/value'
import type { Stamps } from '#engine/sim/kit-sim'
import type { Land } from '../../world_tiles/land'
import { canStand, reachable } from '../../world_tiles/nav/ways'
import { startTile } from '../../world_tiles/start'
import { NO_TILE, tileAt } from '../../world_tiles/terrain'
import type { Bodies } from './bodies'
import { footholdNear } from './foothold'

/** Gets everyone in a save out of the way of a world that has been changed under them. */
export class Refuge {
  constructor(private readonly bodies: Bodies) {}

  /** Whatever is afloat, or in a wall, as the game is saved is meant to be there. */
  stamps(): Stamps {
    const { entities, game } = this.bodies.sim
    const afloat = entities.all.living().filter((entity) => !this.hasGround(entity))
    return {
      world: game.bundle.manifest.worldStamp,
      afloat: JSON.stringify(afloat.map((entity) => entities.id.get(entity))),
    }
  }

  loaded({ world: stamp, afloat = '' }: Stamps): void {
    const { bodies } = this
    const { entities, game, player } = bodies.sim
    if (stamp === game.bundle.manifest.worldStamp) return
    for (const entity of entities.all.living()) {
      const pos = entities.pos(entity)
      const isSafe =
        this.hasGround(entity) || afloat.includes(JSON.stringify(entities.id.get(entity)))
      if (isSafe || entity === player) bodies.world.put(entity, pos.x, pos.z)
      else bodies.setDown(entity, footholdNear(bodies, entity, pos, 0))
    }
    if (player === NOBODY) return
    const open = this.openGround(bodies.world.landOf(player))
    if (open[this.tileOf(player)]) return
    bodies.setDown(player, footholdNear(bodies, player, entities.pos(player), 0, open))
  }

  /** 1 for each tile that can be walked to from a place or a door: where a new player could be. */
  private openGround({ terrain, blocked }: Land): Uint8Array {
    const doors = this.bodies.world.settlers.flatMap((each) => each.entrances?.(terrain.id) ?? [])
    const ways = [...terrain.places.values(), ...doors.map(({ x, z }) => tileAt(terrain, x, z))]
    const starts = ways.filter(
      (tile) => tile !== NO_TILE && !blocked[tile] && canStand(terrain, tile),
    )
    return reachable(
      terrain,
      terrain.ways,
      blocked,
      ...(starts.length > 0 ? starts : [startTile(terrain, undefined)]),
    )
  }

  private tileOf(entity: Entity): number {
    const { x, z } = this.bodies.sim.entities.pos(entity)
    return tileAt(this.bodies.world.landOf(entity).terrain, x, z)
  }

  private hasGround(entity: Entity): boolean {
    return canStand(this.bodies.world.landOf(entity).terrain, this.tileOf(entity))
  }
}
