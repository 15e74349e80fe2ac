import { inkOf } from '../../../mesh/raster'
import type { Sketch } from '../../sketch'
import { paintPlot } from './ground'
import { halosOf, paintLight } from './light'
import { paintBeam, paintMark, paintShading } from './marks'
import type { Page } from './page'
import { isMatter, paintSpark } from './sparks'
import { paintShadows, paintStandees } from './standees'

/** What shows where there is no ground. */
const BACKDROP = inkOf([0.11, 0.09, 0.14])

/** A whole picture, in software. It needs no canvas, and depends on the sketch alone. */
export function compose(page: Page, sketch: Sketch): void {
  page.pixels.fill(BACKDROP)
  page.glows.fill(0)
  for (const plot of sketch.plots) paintPlot(page, plot, sketch)
  paintShadows(page, sketch)
  if (sketch.shading) paintShading(page, sketch.shading)
  for (const mark of sketch.marks) paintMark(page, mark)
  paintStandees(page, sketch)
  for (const spark of sketch.sparks) if (isMatter(spark)) paintSpark(page, spark)
  paintLight(page, sketch)
  for (const halo of halosOf(sketch)) paintSpark(page, halo)
  for (const beam of sketch.beams) paintBeam(page, beam)
  for (const spark of sketch.sparks) if (!isMatter(spark)) paintSpark(page, spark)
}
