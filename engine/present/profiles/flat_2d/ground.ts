import { mixInk, TILE_PX, type Ink } from '../../../mesh/raster'
import { scatter } from '../../../mesh/scatter'
import { OPEN_WATER, SHORE_STEPS, type Plot, type Sketch } from '../../sketch'
import type { Page } from './page'

/** Water moves in steps, as drawn frames would. */
const FRAMES_A_SEC = 8
/** Ripples start this far out, and take this long to reach the shore. */
const RIPPLE = { fromPx: 11, sec: 3.2 }
/** Each cell of open water has a glint now and then. */
const GLINT = { width: 16, height: 8, frames: 28 }
/** Half a glint's length in each frame of its life. */
const GLINT_HALVES = [1, 1, 2, 2, 3, 3, 3, 2, 2, 1, 1]

/** Water keeps this much of its colour at dusk, out of 255, or orange light would turn it grey. */
const DUSK_SHEEN = 110

/** How much foam there is on a pixel near the shore. */
function foamAt(shorePx: number, x: number, y: number, timeSec: number): number {
  const along = Math.sin(x * 0.045 + y * 0.03) + Math.sin(y * 0.07 - x * 0.02)
  const turn = timeSec / RIPPLE.sec + 0.25 * along + 1
  const through = turn - Math.floor(turn)
  // The rim swells as a ripple reaches it, and then draws back.
  if (shorePx < 1.2 + 1.8 * Math.abs(2 * through - 1) ** 2) return 0.92
  const isOnRipple = Math.abs(shorePx - RIPPLE.fromPx * (1 - 0.8 * through)) < 0.55
  return isOnRipple && scatter(x >> 2, y >> 2, Math.floor(turn)) < 0.75 ? 0.15 + 0.6 * through : 0
}

function glintAt(x: number, y: number, frame: number): number {
  const [column, row] = [Math.floor(x / GLINT.width), Math.floor(y / GLINT.height)]
  const own = frame + Math.floor(scatter(column, row) * GLINT.frames)
  const halfPx = GLINT_HALVES[own % GLINT.frames]
  if (halfPx === undefined) return 0
  const life = Math.floor(own / GLINT.frames)
  const across = x - column * GLINT.width - 3 - Math.floor(scatter(column, row, life) * 10) + 0.5
  const down = y - row * GLINT.height - 1 - Math.floor(scatter(row, column, life) * 6)
  // At its longest its ends curl up, and it is a small wave.
  const isOn = Math.abs(across) < halfPx && down === (Math.abs(across) > 2 ? -1 : 0)
  return isOn ? 0.18 + 0.1 * halfPx : 0
}

export function paintPlot(page: Page, plot: Plot, { timeSec, daylight }: Sketch): void {
  const { width, height, pixels, shores, foam } = plot
  const [left, top] = [plot.left * TILE_PX, plot.top * TILE_PX]
  const frame = Math.max(0, Math.floor(timeSec * FRAMES_A_SEC))
  const sheen = DUSK_SHEEN * (1 - 0.9 * daylight.nightfall)
  const moved = (ink: Ink, shore: number, x: number, y: number) => {
    const share =
      shore < OPEN_WATER
        ? foamAt(shore / SHORE_STEPS, x, y, frame / FRAMES_A_SEC)
        : glintAt(x, y, frame)
    return share ? mixInk(ink, foam, share) : ink
  }
  page.within(left, top, left + width, top + height, (at, x, y) => {
    const from = (y - top) * width + x - left
    const [ink, shore] = [pixels[from] ?? 0, shores?.[from]]
    if (ink) page.pixels[at] = shore ? moved(ink, shore, x, y) : ink
    if (shore) page.glows[at] = sheen
  })
}

/** Whether an art pixel is water, and more than its very rim. */
export const isWater = (plots: readonly Plot[], x: number, y: number): boolean =>
  plots.some(({ left, top, width, height, shores }) => {
    const [column, row] = [x - left * TILE_PX, y - top * TILE_PX]
    const isInside = column >= 0 && row >= 0 && column < width && row < height
    return isInside && (shores?.[row * width + column] ?? 0) > 4 * SHORE_STEPS
  })
