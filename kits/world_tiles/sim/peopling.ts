import { radians, wrapAngle } from '#engine/base/maths'
import type { Entity } from '#engine/expr/value'
import type { Sim } from '#engine/sim/sim'
import type { Spot } from '../nav/lines'
import { centreOf } from '../terrain'
import type { World } from './world'

export interface Settling {
  readonly scene: string
  /** The tag of the entities that are left as they are, be they there or gone. */
  readonly except?: string | undefined
  readonly relock: boolean
}

/** A kit that has its own part in how a scene starts. */
export interface Settler {
  /** Sets a scene up: in a new game, and again after it has been cleared. */
  settle?(settling: Settling): void
  /** Before a scene is cleared: ends, with its event, whatever began there and must not outlast it. */
  unsettle?(scene: string, leaving: ReadonlySet<Entity>): void
  /** The scene that an entity is one of the first inhabitants of, wherever it is now. */
  homeOf?(entity: Entity): string | undefined
  /** Where bodies come into a scene from elsewhere. */
  entrances?(scene: string): readonly Spot[]
}

/** Whether one that a scene starts with comes this time. `tags` are those beside its archetype's. */
export const isBrought = (
  { entities }: Sim,
  { except }: Settling,
  arch: string,
  tags: readonly string[] = [],
): boolean =>
  except === undefined || !(tags.includes(except) || entities.kinds.get(arch)?.tags.has(except))

export function settle(sim: Sim, world: World, settling: Settling): void {
  const { scene } = settling
  const { terrain } = world.scene(scene).land
  for (const { arch, tile, facingDeg } of terrain.spawns) {
    if (!isBrought(sim, settling, arch)) continue
    const facing = wrapAngle(radians(facingDeg))
    sim.spawner.spawn(arch, { at: centreOf(terrain, tile), facing, scene })
  }
  for (const settler of world.settlers) settler.settle?.(settling)
}

/** The player stays, and so do visitors from other Maps. */
function leavers({ entities, player }: Sim, world: World, { scene, except }: Settling): Entity[] {
  const homeOf = (entity: Entity) =>
    world.settlers.flatMap((settler) => settler.homeOf?.(entity) ?? [])[0] ??
    entities.scene.get(entity)
  const isSpared = (entity: Entity) =>
    entity === player || (except !== undefined && entities.hasTag(entity, except))
  return entities.all.living().filter((entity) => !isSpared(entity) && homeOf(entity) === scene)
}

/**
 * Puts a scene back as a new game has it, and says whether it did: one of the rules that a reset
 * sets off cannot begin the same again. Every waiting event is answered while the old scene still
 * stands, or a plate's `touch.exit` would act on the new gate.
 */
export function resetScene(sim: Sim, world: World, settling: Settling): boolean {
  const { scene } = settling
  if (world.resetting.has(scene)) return false
  world.resetting.add(scene)
  try {
    const leaving = new Set(leavers(sim, world, settling))
    for (const settler of world.settlers) settler.unsettle?.(scene, leaving)
    sim.events.drain()
  } finally {
    world.resetting.delete(scene)
  }
  for (const entity of leavers(sim, world, settling)) sim.spawner.takeOut(entity)
  world.paving.clear(scene)
  world.restoreProps(scene)
  settle(sim, world, settling)
  return true
}
