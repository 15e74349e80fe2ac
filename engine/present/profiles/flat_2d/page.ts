import type { Vec3 } from '../../../base/vec3'
import { mixInk, RISE, TILE_PX, type Ink, type Raster } from '../../../mesh/raster'
import type { Lens } from '../../lens'

/** Where a point of a flat sketch is, in art pixels from the world's north-west corner. */
export const artPointOf = ({ x, y, z }: Vec3) => [x * TILE_PX, (z - y * RISE) * TILE_PX] as const

/** The top left corner of what a lens shows, in the same terms. */
export function cornerOf({ centre, halfWidthM, halfHeightM, framing }: Lens) {
  const snapped = (px: number) => (framing.snapTexels ? Math.round(px) : px)
  return [
    snapped((centre[0] - halfWidthM) * TILE_PX),
    snapped((centre[2] - halfHeightM) * TILE_PX),
  ] as const
}

/** A picture while it is put together. Each of its pixels is `step` art pixels wide. */
export class Page implements Raster {
  readonly pixels: Uint32Array<ArrayBuffer>
  /** How much of its colour each pixel keeps in the dark, out of 255. */
  readonly glows: Uint8Array
  /** A note for each pixel, which a stage of painting may use as it likes. */
  readonly notes: Uint8Array
  left = 0
  top = 0

  constructor(
    readonly width: number,
    readonly height: number,
    readonly step: number,
  ) {
    this.pixels = new Uint32Array(width * height)
    this.glows = new Uint8Array(width * height)
    this.notes = new Uint8Array(width * height)
  }

  /** `last` is used again if it fits. Art pixels are left out once there are more than `mostRows`. */
  static under(lens: Lens, mostRows: number, last?: Page): Page {
    const rows = 2 * lens.halfHeightM * TILE_PX
    const step = Math.max(1, Math.floor(rows / mostRows))
    // A lens that is not snapped shows a part of one more pixel.
    const [width, height] = [Math.ceil((rows * lens.aspect) / step) + 1, Math.ceil(rows / step) + 1]
    const fits = last?.width === width && last.height === height && last.step === step
    const page = fits ? last : new Page(width, height, step)
    const [left, top] = cornerOf(lens)
    page.left = Math.floor(left / step) * step
    page.top = Math.floor(top / step) * step
    return page
  }

  /** Visits the pixels in a rectangle of art pixels, each with the art pixel that it shows. */
  within(
    left: number,
    top: number,
    right: number,
    bottom: number,
    visit: (at: number, x: number, y: number) => void,
  ): void {
    const { step, width, height } = this
    const firstColumn = Math.max(0, Math.ceil((left - this.left) / step))
    const endColumn = Math.min(width, Math.ceil((right - this.left) / step))
    const endRow = Math.min(height, Math.ceil((bottom - this.top) / step))
    for (let row = Math.max(0, Math.ceil((top - this.top) / step)); row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        visit(row * width + column, this.left + column * step, this.top + row * step)
      }
    }
  }

  /** The same for a square about a point, with how far the middle of each pixel is from it. */
  around(
    [centreX, centreY]: readonly [number, number],
    radiusPx: number,
    visit: (at: number, east: number, south: number) => void,
  ): void {
    const [x, y, reach] = [Math.round(centreX), Math.round(centreY), Math.ceil(radiusPx)]
    this.within(x - reach, y - reach, x + reach, y + reach, (at, column, row) =>
      visit(at, column + 0.5 - x, row + 0.5 - y),
    )
  }

  /** Lays on a colour that needs no light. */
  shine(at: number, ink: Ink, share: number): void {
    this.pixels[at] = mixInk(this.pixels[at] ?? 0, ink, share)
    this.glows[at] = Math.max(this.glows[at] ?? 0, 255 * share)
  }
}
