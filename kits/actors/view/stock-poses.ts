import { entryOf } from '#engine/base/records'
import type { Affine } from '#engine/mesh/affine'
import type { Figure, Stance } from '#engine/mesh/figure'
import { jointsIn, stanceIn } from '#engine/mesh/stance'
import { POSES, type Pose } from '#engine/surface/surface'

export interface Posture {
  readonly stance: Stance
  readonly joints: readonly Affine[]
}

/** How many moments of each pose are kept. */
const STEPS = 48

/** Poses that a crowd shares, so that a body in one costs a look-up and not its joints. */
export class StockPoses {
  private readonly known = new Map<Figure, Map<number, Posture>>()

  /** The nearest that is kept to how `stanceIn` would have it. */
  of(figure: Figure, pose: Pose, share: number, timeSec: number): Posture {
    const { cycleSec } = figure.clips[pose] ?? figure.clips.idle ?? {}
    const through = cycleSec === undefined ? share : timeSec / cycleSec
    const loops = cycleSec !== undefined || pose === 'walk'
    const step = Math.round(STEPS * (loops ? through - Math.floor(through) : through))
    const postures = entryOf(this.known, figure, () => new Map())
    return entryOf(postures, step * POSES.length + POSES.indexOf(pose), () => {
      const stance = stanceIn(figure, pose, step / STEPS, (step / STEPS) * (cycleSec ?? 0))
      return { stance, joints: jointsIn(figure, stance) }
    })
  }
}
