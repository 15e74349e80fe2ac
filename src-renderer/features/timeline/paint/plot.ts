import { showValue } from '#engine/expr/index'
import type { Series } from '#engine/run/trace/series'
import type { Painter } from './painter'

const PADDING_PX = 4

/** A number over time, scaled to the least and the most that are in view. */
export function paintPlot(painter: Painter, series: Series, heightPx: number, ink: string): void {
  const { pen, scale, inks, steps } = painter
  const [left, right] = [Math.max(0, scale.x(0)), Math.min(scale.widthPx, scale.x(steps))]
  const [from, to] = [Math.max(0, scale.step(left)), scale.step(right)]
  const range = series.extent(Math.floor(from), Math.ceil(to))
  if (!range) return
  const [least, most] = range
  const share = (value: number) => (most > least ? (value - least) / (most - least) : 0.5)
  const y = (value: number) => heightPx - PADDING_PX - share(value) * (heightPx - 2 * PADDING_PX)
  let last: readonly [number, number] | undefined
  pen.fillStyle = ink
  series.extents(from, to, Math.floor(right - left)).forEach((extent, column) => {
    if (extent) {
      // It reaches to the column before, so that a leap is a line and not a gap.
      const top = y(Math.max(extent[1], last?.[0] ?? -Infinity))
      const bottom = y(Math.min(extent[0], last?.[1] ?? Infinity))
      pen.globalAlpha = 0.14
      pen.fillRect(Math.floor(left) + column, top, 1, heightPx - top)
      pen.globalAlpha = 1
      pen.fillRect(Math.floor(left) + column, top - 0.75, 1, bottom - top + 1.5)
    }
    last = extent
  })
  if (most === least) return
  const words = `${showValue(least)} to ${showValue(most)}`
  const { width } = pen.measureText(words)
  pen.fillStyle = inks.panel
  pen.globalAlpha = 0.8
  pen.fillRect(scale.widthPx - width - 10, heightPx / 2 - 7, width + 8, 14)
  pen.globalAlpha = 1
  pen.fillStyle = inks.muted
  pen.fillText(words, scale.widthPx - width - 6, heightPx / 2 + 0.5)
}
