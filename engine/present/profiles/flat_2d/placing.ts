import { opacityOf, type Cutout } from '../../../mesh/raster'
import type { Standee } from '../../sketch'
import { artPointOf } from './page'

/** What is taller than this can hide a body. */
const TALL_M = 1.2

export const isTall = ({ thing }: Standee): boolean => thing.mesh.heightM * thing.scale > TALL_M

/** A cutout where it stands, in art pixels. A squash makes it wider and shorter about its feet. */
export class Placing {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
  readonly feetX: number
  readonly feetY: number
  private readonly wide: number
  private readonly tall: number

  constructor(
    readonly cutout: Cutout,
    [x, y]: readonly [number, number],
    squash = 0,
  ) {
    this.feetX = Math.round(x)
    this.feetY = Math.round(y)
    this.wide = 1 + squash / 2
    this.tall = Math.max(0.05, 1 - squash)
    this.left = this.feetX - Math.round(cutout.footX * this.wide)
    this.top = this.feetY - Math.round(cutout.footY * this.tall)
    this.right = this.left + Math.floor(cutout.width * this.wide)
    this.bottom = this.top + Math.floor(cutout.height * this.tall)
  }

  static of({ thing, sprite }: Standee): Placing {
    return new Placing(sprite, artPointOf(thing), thing.squash)
  }

  /** Which of the cutout's pixels shows at an art pixel within it. */
  indexAt(x: number, y: number): number {
    const row = Math.floor((y - this.top + 0.5) / this.tall)
    return row * this.cutout.width + Math.floor((x - this.left + 0.5) / this.wide)
  }

  covers(x: number, y: number): boolean {
    const isWithin = x >= this.left && x < this.right && y >= this.top && y < this.bottom
    return isWithin && opacityOf(this.cutout.pixels[this.indexAt(x, y)] ?? 0) > 0
  }
}
