import { Failure } from '../base/failure'
import { Governor } from './governor'
import type { Sketch } from './sketch'
import type { Costs, Painter, Size, Views } from './view'

/** A canvas, with the painter that a Style asks for and the quality that it can keep up. */
export class Easel {
  size: Size = { width: 960, height: 540, pixelRatio: 1 }
  costs: Costs | undefined
  private open: { profile: string; painter: Painter; governor: Governor } | undefined

  constructor(
    private canvas: HTMLCanvasElement,
    private readonly views: Views,
  ) {}

  /** Opens a profile before the first picture needs it, and so compiles its shaders. */
  prepare(profile: string) {
    if (this.open?.profile === profile) return this.open
    const offered = this.views.filter((entry) => 'profile' in entry)
    const found = offered.find((entry) => entry.profile === profile)
    if (!found) {
      const message = `The game is drawn with ${profile}, which this build does not hold.`
      throw new Failure('look.missing_profile', message, 'Export the game again.')
    }
    if (this.open) this.renew()
    const painter = found.open(this.canvas)
    return (this.open = { profile, painter, governor: new Governor(painter.isSlow) })
  }

  paint(sketch: Sketch, how: 'still' | 'moving'): void {
    const { painter, governor } = this.prepare(sketch.style.profile)
    if (how === 'still') governor.rest()
    else governor.frame(performance.now())
    const { quality, scale } = how === 'still' ? ({ quality: 'full', scale: 1 } as const) : governor
    this.costs = painter.paint(sketch, this.size, quality, scale)
  }

  /** Leaves the canvas clear, and its painter ready. */
  wipe(): void {
    this.canvas.width = 0
    this.costs = undefined
  }

  dispose(): void {
    this.open?.painter.dispose()
    this.open = undefined
  }

  /** A canvas has one context for life, so the next painter gets a twin that takes its place. */
  renew(): void {
    this.dispose()
    const twin = document.createElement('canvas')
    twin.style.cssText = this.canvas.style.cssText
    this.canvas.replaceWith(twin)
    this.canvas = twin
  }
}
