import { between, dot, minus, plus, type Point } from '../mesh/affine'
import type { Surface } from '../surface/surface'
import { positionIn } from './frame'

/** The camera frames the chest, not the feet. */
const CHEST: Point = [0, 0.9, 0]

function targetIn({ rows, camera: { targetRow } }: Surface): Point | undefined {
  return rows.generation[targetRow] ? plus(positionIn(rows, targetRow), CHEST) : undefined
}

/** What the camera looks at. It eases once a tick, so it does not depend on the frames drawn. */
export class Follower {
  private before: Point = CHEST
  private now: Point = CHEST

  /** With no body to follow it stays where it is. It cuts to one that is far away. */
  ticked(surface: Surface, rig: { followRate: number; viewHeightM: number }): void {
    const goal = targetIn(surface) ?? this.now
    const behind = minus(goal, this.now)
    const share = rig.followRate ? 1 - Math.exp(-rig.followRate / surface.tickHz) : 1
    this.before = Math.sqrt(dot(behind, behind)) > rig.viewHeightM / 2 ? goal : this.now
    this.now = between(this.before, goal, share)
  }

  settle(surface: Surface, otherwise: Point): void {
    this.before = this.now = targetIn(surface) ?? otherwise
  }

  at(alpha: number): Point {
    return alpha === 1 ? this.now : between(this.before, this.now, alpha)
  }
}
