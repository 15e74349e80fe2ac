import { required } from '../../../base/invariant'
import { TILE_PX } from '../../../mesh/raster'
import type { Sketch } from '../../sketch'
import type { Costs, Painter, Quality, Size } from '../../view'
import { compose } from './compose'
import { cornerOf, Page } from './page'

const contextOf = (canvas: HTMLCanvasElement) =>
  required(canvas.getContext('2d', { alpha: false }) ?? undefined, '2D context')

/** A picture that would have twice as many rows of art pixels as this leaves some out. */
const MOST_ROWS: Record<Quality, number> = { full: 2160, medium: 540, low: 270 }

function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
}

export class FlatPainter implements Painter {
  readonly isSlow = false
  private readonly screen: CanvasRenderingContext2D
  private readonly art = contextOf(document.createElement('canvas'))
  private page: Page | undefined

  constructor(canvas: HTMLCanvasElement) {
    this.screen = contextOf(canvas)
  }

  paint(sketch: Sketch, size: Size, quality: Quality): Costs {
    const { lens, plots, standees } = sketch
    const { screen, art } = this
    const screenRows = Math.max(1, size.height * size.pixelRatio)
    const page = Page.under(lens, Math.min(screenRows, MOST_ROWS[quality]), this.page)
    this.page = page
    compose(page, sketch)
    resize(art.canvas, page.width, page.height)
    art.putImageData(new ImageData(new Uint8ClampedArray(page.pixels.buffer), page.width), 0, 0)

    // Every art pixel is the same whole number of the canvas's. The browser smooths what is left
    // over, so pixels stay square and even at any size.
    const rows = (2 * lens.halfHeightM * TILE_PX) / page.step
    const zoom = Math.ceil(Math.min(screenRows, MOST_ROWS[quality] * 2) / rows - 1e-6)
    resize(screen.canvas, Math.round(rows * lens.aspect * zoom), Math.round(rows * zoom))
    const [left, top] = cornerOf(lens)
    const shift = (byPx: number) => Math.round((byPx / page.step) * zoom)
    const [x, y] = [shift(page.left - left), shift(page.top - top)]
    screen.imageSmoothingEnabled = false
    screen.drawImage(art.canvas, x, y, page.width * zoom, page.height * zoom)
    return { draws: plots.length + standees.length, triangles: 0, held: 1, quality }
  }

  dispose(): void {
    this.page = undefined
    resize(this.art.canvas, 0, 0)
  }
}
