import type { Group } from '#engine/sim/group'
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
  private readonly wide: readonly Group[]
  /** The greatest radius of the rest. */
  private readonly usualM: number
  private readonly widestM: number
  private readonly circle = { x: 0, z: 0, radiusM: 0 }

  /** `solids` are the archetypes that are ever solid. */
  constructor(
    private readonly bodies: Bodies,
    solids: readonly string[],
  ) {
    const { entities } = bodies.sim
    const widestOf = (some: readonly string[]) =>
      some.reduce((most, arch) => Math.max(most, bodies.radiusOfArchetype(arch)), 0)
    const wide = solids.filter((arch) => bodies.radiusOfArchetype(arch) > WIDE_M)
    this.wide = wide.map((arch) => entities.ofArchetype(arch))
    this.usualM = widestOf(solids.filter((arch) => !wide.includes(arch)))
    this.widestM = widestOf(solids)
  }

  /** Fills the start of `found`, and returns how many. Some may be a little too far. */
  gather(crowd: Crowd, around: { x: number; z: number; radiusM: number }): number {
    const { bodies, circle, wide } = this
    const { entities } = bodies.sim
    let giants = 0
    for (let kind = 0; kind < wide.length; kind++) giants += wide[kind]?.count ?? 0
    circle.x = around.x
    circle.z = around.z
    circle.radiusM = around.radiusM + (giants > FEW ? this.widestM : this.usualM)
    if (this.found.length < entities.rowCount) this.found = new Int32Array(2 * entities.rowCount)
    let count = crowd.gather(circle, this.found)
    if (giants === 0 || giants > FEW) return count
    for (const { slots } of wide) {
      for (let at = 0; at < slots.length; at++) {
        const giant = slots[at] ?? 0
        const east = entities.x.get(giant) - circle.x
        const south = entities.z.get(giant) - circle.z
        const squared = east * east + south * south
        const reachM = around.radiusM + this.widestM
        if (squared > reachM * reachM || squared <= circle.radiusM * circle.radiusM) continue
        if (entities.isAlive(giant) && entities.scene.get(giant) === crowd.scene)
          this.found[count++] = giant
      }
    }
    return count
  }
}
