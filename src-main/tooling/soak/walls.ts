import { hypot } from '#engine/base/maths'
import type { Entity } from '#engine/expr/value'
import moveSim from '#kits/move/sim/index'
import type { Land } from '#kits/world_tiles/land'
import { canStand } from '#kits/world_tiles/nav/ways'
import { ANY_WAY, tileAt } from '#kits/world_tiles/terrain'
import type { InvariantOf } from './invariant'

const wallAt = ({ terrain }: Land, x: number, z: number) =>
  canStand(terrain, tileAt(terrain, x, z)) ? undefined : 'a wall, deep water or the void'

/** A prop that was built fills its tiles, and any other is round. */
function propAt(land: Land, x: number, z: number): string | undefined {
  const { terrain } = land
  const tile = tileAt(terrain, x, z)
  if (!land.blocked[tile]) return undefined
  const prop = terrain.propAt[tile] ?? 0
  const { id, radiusM } = land.kindOf(prop)
  const middle = land.posOf(prop)
  const isBuilt = terrain.props.facingDeg[prop] !== ANY_WAY
  return isBuilt || hypot(x - middle.x, z - middle.z) < radiusM ? `the prop ${id}` : undefined
}

/** `spawn` puts a body just where it is told, and one that lands in a prop is then pushed out. */
const SPAWN_GRACE_TICKS = 15

/** Whatever walks, and whatever is solid and has `motion`, has its middle on open ground. */
export const noBodyIsInAWall: InvariantOf = (sim) => {
  const { entities, store } = sim
  const bodies = sim.api(moveSim)
  if (!bodies) return {}
  const glides = store.tables.get('kit.move.glides')?.table
  const motion = entities.withComponent('motion')
  const watchedFrom = sim.tick
  const spawnedAt = new Map<Entity, number>()

  const demandRoom = (entity: Entity) => {
    const land = bodies.world.landOf(entity)
    const x = entities.x.get(entity)
    const z = entities.z.get(entity)
    const isNew = sim.tick < (spawnedAt.get(entity) ?? watchedFrom) + SPAWN_GRACE_TICKS
    const obstacle = wallAt(land, x, z) ?? (isNew ? undefined : propAt(land, x, z))
    const id = entities.id.get(entity)
    // `move_to` over some time goes through whatever is in the way, as it says.
    if (obstacle === undefined || glides?.has(id)) return
    throw new Error(`${id} is in ${obstacle}, at ${x}, ${z} of ${land.terrain.id}.`)
  }

  return {
    emitted({ id, fields: { self } }) {
      if (id === 'entity.spawned' && typeof self === 'number') spawnedAt.set(self, sim.tick)
    },
    check() {
      bodies.move.each(demandRoom)
      motion.each((entity) => bodies.isSolid(entity) && demandRoom(entity))
    },
  }
}
