import type { Vec3 } from '../../base/vec3'
import type { Sim } from '../../sim/sim'
import type { RunObserver } from '../run'

/** Where one entity went. It was at `points[i]` at step `steps[i]`. */
export interface Trail {
  readonly id: string
  readonly steps: number[]
  readonly points: Vec3[]
  /** The last step at which it was seen alive. */
  lastStep: number
}

const EVERY_STEPS = 6
/** More paths than this would only hide one another. The player and the eldest get them. */
const MOST_TRAILS = 64
const LEAST_MOVE_M = 0.1

/** The paths of whatever moves in a run, to draw as ghosts beside another. */
export class Trails implements RunObserver {
  private readonly byId = new Map<string, Trail>()

  get moved(): Trail[] {
    return [...this.byId.values()].filter(({ points }) => points.length > 1)
  }

  stepped(sim: Sim, step: number): void {
    if (step % EVERY_STEPS !== 1) return
    const { entities } = sim
    entities.all.each((entity) => {
      const id = entities.id.get(entity)
      if (!this.byId.has(id) && this.byId.size < MOST_TRAILS) {
        this.byId.set(id, { id, steps: [], points: [], lastStep: step })
      }
      const trail = this.byId.get(id)
      if (!trail || !sim.isHere(entity)) return
      trail.lastStep = step
      const at = entities.pos(entity)
      const last = trail.points.at(-1)
      if (last && Math.abs(at.x - last.x) + Math.abs(at.z - last.z) < LEAST_MOVE_M) return
      trail.steps.push(step)
      trail.points.push(at)
    })
  }
}
