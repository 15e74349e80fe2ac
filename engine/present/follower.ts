import { between, dot, minus, plus, type Point } from '../mesh/affine'
import type { Surface } from '../surface/surface'
import { positionIn } from './frame'
import { pointAt } from './lens'
import { framingOf, type Rig } from './rigs'

/** The camera frames the chest, not the feet. */
const CHEST: Point = [0, 0.9, 0]
/** How many pictures' heights it travels to a new subject. It cuts to one that is further. */
const LONGEST_PAN = 3

function targetIn({ rows, camera: { targetRow, point } }: Surface): Point | undefined {
  if (point) return plus(pointAt(point), CHEST)
  return rows.generation[targetRow] ? plus(positionIn(rows, targetRow), CHEST) : undefined
}

function apartM(a: Point, b: Point): number {
  const offset = minus(a, b)
  return Math.sqrt(dot(offset, offset))
}

/** What the camera looks at. It eases once a tick, so it does not depend on the frames drawn. */
export class Follower {
  private before: Point = CHEST
  private now: Point = CHEST
  private last: { scene: string; body: string | undefined; goal: Point } | undefined

  /** With nothing to follow it stays where it is. It cuts to another scene, and after a leap. */
  ticked(surface: Surface, rig: Rig): void {
    const { last } = this
    const next = this.follow(surface, this.now)
    const { viewHeightM } = framingOf(rig)
    const leapt =
      next.body !== undefined &&
      next.body === last?.body &&
      apartM(next.goal, last.goal) > viewHeightM / 2
    const cuts =
      leapt || next.scene !== last?.scene || apartM(next.goal, this.now) > LONGEST_PAN * viewHeightM
    const share = rig.followRate ? 1 - Math.exp(-rig.followRate / surface.tickHz) : 1
    this.before = cuts ? next.goal : this.now
    this.now = between(this.before, next.goal, share)
  }

  settle(surface: Surface, otherwise: Point): void {
    this.before = this.now = this.follow(surface, otherwise).goal
  }

  at(alpha: number): Point {
    return alpha === 1 ? this.now : between(this.before, this.now, alpha)
  }

  private follow(surface: Surface, otherwise: Point) {
    const { scene, ids, camera } = surface
    const body = camera.point ? undefined : ids[camera.targetRow]
    return (this.last = { scene, body, goal: targetIn(surface) ?? otherwise })
  }
}
