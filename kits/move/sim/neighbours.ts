import type { Entity } from '#engine/expr/value'
import { sizeOf, type Group } from '#engine/sim/group'
import type { Circle } from '../../world_tiles/sim/cells'
import type { Crowd } from '../../world_tiles/sim/crowd'
import type { Bodies } from './bodies'

/** A body of more than this radius is wide. */
const WIDE_M = 0.5
/** So few are quicker to look at one by one than to widen every search for. */
const FEW = 8

/** Finds the solid bodies that may reach into a circle, so that one giant does not slow a whole crowd. */
export class Neighbours {
  /** What the last `gather` found. It is not the crowd's, which the Expr of a gate may search. */
  found = new Int32Array(0)
  /** By the index of the archetype, whether it is ever solid. */
  private readonly kinds: readonly boolean[]
  private readonly wide: readonly Group[]
  /** The greatest radius of the rest. */
  private readonly usualM: number
  private readonly widestM: number
  private readonly circle = { x: 0, z: 0, radiusM: 0 }
  /** Those of the scene that was searched last. */
  private solids: Crowd | undefined = undefined
  /** The wide ones, unless they are many, as of a revision of the entities. */
  private giants: Entity[] | undefined = undefined
  private revision = -1

  /** `solids` are the archetypes that are ever solid. */
  constructor(
    private readonly bodies: Bodies,
    solids: readonly string[],
  ) {
    const { entities } = bodies.sim
    const widestOf = (some: readonly string[]) =>
      some.reduce((most, arch) => Math.max(most, bodies.radiusOfArchetype(arch)), 0)
    const wide = solids.filter((arch) => bodies.radiusOfArchetype(arch) > WIDE_M)
    this.kinds = [...entities.kinds.keys()].map((arch) => solids.includes(arch))
    this.wide = wide.map((arch) => entities.ofArchetype(arch))
    this.usualM = widestOf(solids.filter((arch) => !wide.includes(arch)))
    this.widestM = widestOf(solids)
  }

  /** Fills the start of `found`, and returns how many. Some may be a little too far. */
  gather(crowd: Crowd, around: Circle): number {
    const { entities } = this.bodies.sim
    if (this.revision !== entities.revision) this.listGiants()
    const { circle, giants } = this
    circle.x = around.x
    circle.z = around.z
    circle.radiusM = around.radiusM + (giants ? this.usualM : this.widestM)
    if (this.solids?.scene !== crowd.scene) this.solids = crowd.only(this.kinds)
    const { solids } = this
    let count = solids.gather(circle)
    this.found = solids.found
    if (!giants) return count
    const reachM = around.radiusM + this.widestM
    for (let at = 0; at < giants.length; at++) {
      const giant = giants[at] ?? 0
      const east = entities.x.get(giant) - circle.x
      const south = entities.z.get(giant) - circle.z
      const squared = east * east + south * south
      if (squared > reachM * reachM || squared <= circle.radiusM * circle.radiusM) continue
      if (entities.scene.get(giant) === crowd.scene) this.found[count++] = giant
    }
    return count
  }

  private listGiants(): void {
    const { wide } = this
    this.giants = sizeOf(wide) <= FEW ? wide.flatMap((group) => group.living()) : undefined
    this.revision = this.bodies.sim.entities.revision
  }
}
