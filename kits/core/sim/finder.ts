import { atan2, cos, degrees, radians, sin, wrapAngle } from '#engine/base/maths'
import { inScene, sceneOf, vec3, type Vec3 } from '#engine/base/vec3'
import { NOBODY, type Entity } from '#engine/expr/value'
import type { Handlers } from '#engine/sim/kit-sim'
import type { Sim } from '#engine/sim/sim'
import type { findingFunctions } from '../finding'

/** The spatial index of one scene. `gather` fills the start of `found`, and returns how many. */
export interface Index {
  readonly found: ArrayLike<Entity>
  gather(circle: { x: number; z: number; radiusM: number }): number
}

/** Finds entities by tag and distance, in the scene that a point knows or else the player's. */
export class Finder {
  /** For the kit that has a world. Without one, each entity with the tag is looked at. */
  indexOf: ((scene: string) => Index) | undefined
  private readonly found: Entity[] = []

  constructor(private readonly sim: Sim) {}

  count(tag: string, point: Vec3, radiusM: number): number {
    return this.gather(tag, point, radiusM)
  }

  /** In spawn order. */
  all(tag: string, point: Vec3, radiusM: number): Entity[] {
    const { entities } = this.sim
    const count = this.gather(tag, point, radiusM)
    return this.found.slice(0, count).sort((a, b) => entities.serialOf(a) - entities.serialOf(b))
  }

  nearest(tag: string, point: Vec3, radiusM: number, except = NOBODY): Entity {
    const { entities } = this.sim
    let nearest = NOBODY
    let least = Infinity
    for (let at = 0, count = this.gather(tag, point, radiusM); at < count; at++) {
      const entity = this.found[at] ?? NOBODY
      const squared = this.squaredTo(entity, point)
      if (entity === except || squared > least) continue
      if (squared === least && entities.serialOf(entity) > entities.serialOf(nearest)) continue
      nearest = entity
      least = squared
    }
    return nearest
  }

  private gather(tag: string, point: Vec3, radiusM: number): number {
    const { found, sim } = this
    const { entities } = sim
    const group = entities.tagged(tag)
    const scene = sceneOf(point) ?? sim.scene.value
    let count = 0
    if (radiusM < 0) return 0
    // A wide circle has more cells than a small group has members.
    const index = group.count > radiusM * radiusM + 8 ? this.indexOf?.(scene) : undefined
    if (index) {
      for (let at = 0, near = index.gather({ x: point.x, z: point.z, radiusM }); at < near; at++) {
        const entity = index.found[at] ?? NOBODY
        if (entities.hasTag(entity, tag)) found[count++] = entity
      }
      return count
    }
    for (const entity of group.slots) {
      const isNear = this.squaredTo(entity, point) <= radiusM * radiusM
      if (isNear && entities.isAlive(entity) && entities.scene.get(entity) === scene)
        found[count++] = entity
    }
    return count
  }

  private squaredTo(entity: Entity, { x, z }: Vec3): number {
    const east = this.sim.entities.x.get(entity) - x
    const south = this.sim.entities.z.get(entity) - z
    return east * east + south * south
  }
}

export function findingHandlers(
  { entities }: Sim,
  finder: Finder,
): Handlers<{ functions: typeof findingFunctions }>['functions'] {
  return {
    nearest: (tag, p, radiusM) => finder.nearest(tag, p, radiusM),
    nearest_other: (tag, e, radiusM) => finder.nearest(tag, entities.whereabouts(e), radiusM, e),
    count_near: (tag, p, radiusM) => finder.count(tag, p, radiusM),
    middle_of(tag, p, radiusM) {
      const all = finder.all(tag, p, radiusM)
      if (all.length === 0) return p
      const mean = (axis: 'x' | 'y' | 'z') =>
        all.reduce((sum, entity) => sum + entities[axis].get(entity) / all.length, 0)
      return inScene(vec3(mean('x'), mean('y'), mean('z')), sceneOf(p))
    },
    bearing(e, p) {
      const way = atan2(p.z - entities.z.get(e), p.x - entities.x.get(e))
      return degrees(wrapAngle(way - entities.facing.get(e)))
    },
    dir: (deg) => vec3(cos(radians(deg % 360)) + 0, 0, sin(radians(deg % 360)) + 0),
    angle_to: (a, b) => degrees(atan2(b.z - a.z, b.x - a.x)),
  }
}
