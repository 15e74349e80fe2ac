import { radians, wrapAngle } from '#engine/base/maths'
import type { Entity } from '#engine/expr/value'
import type { Sim } from '#engine/sim/sim'
import type { Spot } from '../nav/lines'
import { centreOf } from '../terrain'
import type { World } from './world'

/** A kit that has its own part in how a scene starts. */
export interface Settler {
  /** Sets a scene up: in a new game, and again after it has been cleared. */
  settle(scene: string): void
  /** The scene that an entity is one of the first inhabitants of, wherever it is now. */
  homeOf?(entity: Entity): string | undefined
  /** Where bodies come into a scene from elsewhere. */
  entrances?(scene: string): readonly Spot[]
}

export function settle(sim: Sim, world: World, scene: string): void {
  const { terrain } = world.scene(scene).land
  for (const { arch, tile, facingDeg } of terrain.spawns) {
    const facing = wrapAngle(radians(facingDeg))
    sim.spawner.spawn(arch, { at: centreOf(terrain, tile), facing, scene })
  }
  for (const settler of world.settlers) settler.settle(scene)
}

/** Puts a scene back as a new game has it. The player stays, and so do visitors from other Maps. */
export function resetScene(sim: Sim, world: World, scene: string): void {
  const { entities } = sim
  const homeOf = (entity: Entity) =>
    world.settlers.flatMap((settler) => settler.homeOf?.(entity) ?? [])[0] ??
    entities.scene.get(entity)
  for (const entity of entities.all.living()) {
    if (entity !== sim.player && homeOf(entity) === scene) sim.spawner.despawn(entity)
  }
  world.paving.clear(scene)
  world.restoreProps(scene)
  settle(sim, world, scene)
}
