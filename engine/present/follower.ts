import { between, dot, minus, plus, type Point } from '../mesh/affine'
import type { Surface } from '../surface/surface'
import { positionIn } from './frame'

/** The camera frames the chest, not the feet. */
const CHEST: Point = [0, 0.9, 0]

/** What the camera looks at. It eases once a tick, so it does not depend on the frames drawn. */
export class Follower {
  private before: Point = CHEST
  private now: Point = CHEST
  private goal: Point = CHEST

  ticked(
    surface: Surface,
    { followRate, viewHeightM }: { followRate: number; viewHeightM: number },
  ) {
    const { rows, camera, tickHz } = surface
    if (rows.generation[camera.targetRow])
      this.goal = plus(positionIn(rows, camera.targetRow), CHEST)
    const behind = minus(this.goal, this.now)
    if (Math.sqrt(dot(behind, behind)) > viewHeightM / 2) this.settle()
    this.before = this.now
    this.now = between(this.now, this.goal, followRate ? 1 - Math.exp(-followRate / tickHz) : 1)
  }

  settle(): void {
    this.before = this.now = this.goal
  }

  at(alpha: number): Point {
    return alpha === 1 ? this.now : between(this.before, this.now, alpha)
  }
}
