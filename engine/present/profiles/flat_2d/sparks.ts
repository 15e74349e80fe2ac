import { TAU } from '../../../base/maths'
import { inkOf, mixInk, TILE_PX, toneInk } from '../../../mesh/raster'
import type { Spark } from '../../sketch'
import { artPointOf, type Page } from './page'

const SLATE = inkOf([0.09, 0.08, 0.14])
const WHITE = inkOf([1, 1, 1])

const QUESTION = [' ## ', '#  #', '  # ', ' #  ', '    ', ' #  ']
const EXCLAMATION = [' ## ', ' ## ', ' ## ', ' ## ', '    ', ' ## ']
const GAUGE_PX = 7

/** A ring that fills round a question mark, and a badge with an exclamation mark once it is full. */
function paintGauge(page: Page, spark: Spark): void {
  const { share = 0, opacity } = spark
  const ink = inkOf(spark.color)
  const [x, y] = artPointOf(spark)
  // The sign is placed for a camera that looks down more steeply.
  page.around([x, y + 4], GAUGE_PX, (at, east, south) => {
    const awayPx = Math.hypot(east, south)
    if (awayPx >= GAUGE_PX) return
    const glyph = share < 1 ? QUESTION : EXCLAMATION
    const isGlyph = glyph[Math.floor(south) + 3]?.charAt(Math.floor(east) + 2) === '#'
    const round = (Math.atan2(east, -south) / TAU + 1) % 1
    const ring = awayPx > 4.2 ? mixInk(SLATE, ink, round < share ? 1 : 0.2) : SLATE
    const inside = share < 1 ? (isGlyph ? ink : ring) : isGlyph ? WHITE : ink
    page.shine(at, awayPx > GAUGE_PX - 1 ? SLATE : inside, opacity)
  })
}

/** Whether it is matter, which the night dims, and not light or a sign. */
export const isMatter = ({ look }: Spark): boolean => look === 'chip' || look === 'puff'

export function paintSpark(page: Page, spark: Spark): void {
  const { look } = spark
  // A few pixels of thin smoke would not show at all.
  const opacity = look === 'puff' ? Math.min(1, 1.8 * spark.opacity) : spark.opacity
  if (look === 'gauge') return paintGauge(page, spark)
  const ink = inkOf(spark.color)
  const radiusPx = (spark.sizeM * TILE_PX) / 2
  const [x, y] = artPointOf(spark)
  const lay = (at: number, own: number, share: number) => {
    if (isMatter(spark)) page.pixels[at] = mixInk(page.pixels[at] ?? 0, own, share)
    else page.shine(at, own, share)
  }
  if (radiusPx < 1) {
    const [left, top] = [Math.floor(x), Math.floor(y)]
    return page.within(left, top, left + 1, top + 1, (at) => lay(at, ink, opacity))
  }
  page.around([x, y], radiusPx + 1, (at, east, south) => {
    const isRound = look !== 'chip' && look !== 'spark'
    const awayPx = isRound ? Math.hypot(east, south) : Math.abs(east) + Math.abs(south)
    if (look === 'dot' && awayPx > radiusPx && awayPx < radiusPx + 1) lay(at, SLATE, opacity / 2)
    if (awayPx > radiusPx) return
    if (look === 'halo') lay(at, ink, opacity * (1 - awayPx / radiusPx) ** 2)
    else lay(at, isMatter(spark) && east + south > radiusPx / 2 ? toneInk(ink, -0.8) : ink, opacity)
  })
}
