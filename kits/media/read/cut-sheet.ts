import { required } from '#engine/base/invariant'
import { sortedBy } from '#engine/base/order'
import { cut, isClear, mirrored, type Pixels } from '#engine/media/pixels'
import { WAYS, type Sheet, type SheetFrame } from '#engine/media/sheet'
import type { Aseprite, Cell } from './aseprite'
import { planSheet, type SpriteSheet } from './sheet-plan'

/** Frames by the index of their way in WAYS. */
type Drawn = ReadonlyMap<number, readonly SheetFrame[]>

const flipped = (frame: SheetFrame): SheetFrame => ({
  ...frame,
  pixels: mirrored(frame.pixels),
  feetX: frame.pixels.width - frame.feetX,
})

/** Two, four or eight ways: each as it is drawn, or else mirrored, or else the nearest. */
function allRound(drawn: Drawn): (readonly SheetFrame[])[] {
  const ways = new Map(drawn)
  for (const [way, strip] of drawn) {
    const opposite = (12 - way) % 8
    if (!ways.has(opposite)) ways.set(opposite, strip.map(flipped))
  }
  const step = [4, 2].find((each) => [...ways.keys()].every((way) => way % each === 0)) ?? 1
  return Array.from({ length: 8 / step }, (_, index) => {
    const apart = (way: number) => 4 - Math.abs(4 - Math.abs(way - index * step))
    const [nearest] = sortedBy(ways, ([way]) => apart(way))
    return required(nearest, 'way of a pose')[1]
  })
}

export function cutSheet(sheet: SpriteSheet, from: Pixels, aseprite: Aseprite | undefined): Sheet {
  const frameIn = ({ rect, whole, lastsSec }: Cell): SheetFrame => {
    const [feetX = whole.width / 2, feetY = whole.height] = sheet.feetPx ?? []
    return { pixels: cut(from, rect), feetX: whole.x + feetX, feetY: whole.y + feetY, lastsSec }
  }
  // The rows of a grid are seldom all full.
  const filled = (frames: SheetFrame[]) =>
    aseprite
      ? frames
      : frames.slice(0, 1 + frames.findLastIndex(({ pixels }, at) => at === 0 || !isClear(pixels)))
  const poses = [...planSheet(sheet, from, aseprite)].map(([pose, strips]) => {
    const drawn = [...strips].map(
      ([way, cells]) => [WAYS.indexOf(way), filled(cells.map(frameIn))] as const,
    )
    return [pose, allRound(new Map(drawn))] as const
  })
  return { pixelsPerM: sheet.pixelsPerM, poses: new Map(poses) }
}
