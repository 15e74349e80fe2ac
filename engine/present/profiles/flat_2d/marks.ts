import { clamp, wrapAngle } from '../../../base/maths'
import { inkOf, opacityOf, TILE_PX, wordsOf } from '../../../mesh/raster'
import type { Mark, Shading, Shaft } from '../../sketch'
import { artPointOf, type Page } from './page'

export function paintMark(page: Page, mark: Mark): void {
  const { at: place, facing = 0, halfAngle = Math.PI, rim, wash, filled = 0 } = mark
  const radiusPx = mark.radiusM * TILE_PX
  const ink = inkOf(mark.color)
  page.around(artPointOf({ ...place, y: 0 }), radiusPx, (at, east, south) => {
    const awayPx = Math.sqrt(east * east + south * south)
    if (awayPx >= radiusPx) return
    const spare =
      halfAngle < Math.PI
        ? halfAngle - Math.abs(wrapAngle(Math.atan2(south, east) - facing))
        : Infinity
    if (spare < 0) return
    const isRim = Math.min(radiusPx - awayPx, spare * awayPx) < 1.1
    const washed = wash * (0.3 + (0.7 * awayPx) / radiusPx)
    page.shine(at, ink, Math.max(isRim ? rim : 0, washed, awayPx < filled * radiusPx ? 0.6 : 0))
  })
}

const WHITE = inkOf([1, 1, 1])

export function paintBeam(page: Page, { from, to, radiusM, color, power }: Shaft): void {
  const [[fromX, fromY], [toX, toY]] = [artPointOf(from), artPointOf(to)]
  const [alongX, alongY] = [toX - fromX, toY - fromY]
  const radiusPx = Math.max(1, radiusM * TILE_PX)
  const ink = inkOf(color)
  const [left, right] = [Math.min(fromX, toX) - radiusPx, Math.max(fromX, toX) + radiusPx]
  const [top, bottom] = [Math.min(fromY, toY) - radiusPx, Math.max(fromY, toY) + radiusPx]
  page.within(left, top, right, bottom, (at, x, y) => {
    const [east, south] = [x + 0.5 - fromX, y + 0.5 - fromY]
    const share = (east * alongX + south * alongY) / (alongX * alongX + alongY * alongY || 1)
    const nearest = clamp(share, 0, 1)
    const away = Math.hypot(east - nearest * alongX, south - nearest * alongY) / radiusPx
    if (away < 1) page.shine(at, ink, power * (away < 0.7 ? 0.85 : 0.45))
    if (away < 0.35) page.shine(at, WHITE, 0.7 * power)
  })
}

export function paintShading(page: Page, { cellM, width, height, rgba, ...corner }: Shading): void {
  const [left, top, cellPx] = [corner.left * TILE_PX, corner.top * TILE_PX, cellM * TILE_PX]
  const cells = wordsOf(rgba)
  page.within(left, top, left + width * cellPx, top + height * cellPx, (at, x, y) => {
    const cell = Math.floor((y - top) / cellPx) * width + Math.floor((x - left) / cellPx)
    const ink = cells[cell] ?? 0
    page.shine(at, ink, opacityOf(ink))
  })
}
