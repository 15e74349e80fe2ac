import { resized } from '#engine/media/pixels'
import { frameOf, type Sheet, type SheetFrame } from '#engine/media/sheet'
import { TILE_PX, wordsOf, type Sprite } from '#engine/mesh/raster'
import { Memo } from '#engine/present/memo'
import type { Acting } from '#engine/present/sketch'
import { remembered } from '#engine/pack/remembered'

const sized = new WeakMap<SheetFrame, Memo<Sprite>>()

/** An artist's frame, at 16 pixels to the metre. It gets no line, and no light but the hour's. */
export function spriteOfSheet(sheet: Sheet, acting: Acting, facing: number, scale: number): Sprite {
  const frame = frameOf(sheet, acting.pose, acting.share, acting.timeSec, facing)
  const by = (scale * TILE_PX) / sheet.pixelsPerM
  return remembered(sized, frame, () => new Memo<Sprite>(32)).of(String(by), () => {
    const side = (px: number) => Math.max(1, Math.round(px * by))
    const { width, height, rgba } = resized(
      frame.pixels,
      side(frame.pixels.width),
      side(frame.pixels.height),
    )
    return {
      width,
      height,
      pixels: wordsOf(rgba),
      footX: frame.feetX * by,
      footY: frame.feetY * by,
    }
  })
}
