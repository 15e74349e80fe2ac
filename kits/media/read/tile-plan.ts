import { required } from '#engine/base/invariant'
import { didYouMean } from '#engine/base/nearest'
import { sortedBy } from '#engine/base/order'
import type { DocumentOf } from '#engine/kit/define-document'
import type { tileset } from '#engine/kit/documents/media'
import type { PictureSize, Rect } from '#engine/media/pixels'
import { Misfit } from '#engine/media/refusals'
import type { Tiled, WangSet } from './tiled'

export type Tileset = DocumentOf<typeof tileset>

/** A mask has a bit for each side and corner that the ground reaches: north is 1, north-east 2, … */
export interface TilePlan {
  readonly tiles: readonly { readonly rect: Rect; readonly mask: number }[]
  /** The bits that the tiles differ in. */
  readonly bits: number
}

export const SIDES = 0b0101_0101
export const CORNERS = 0b1010_1010
const UNUSED = -1

/** The mask of each tile, row by row. */
export const LAYOUTS = {
  edges16: [
    [
      [16, 20, 84, 80],
      [17, 21, 85, 81],
      [1, 5, 69, 65],
      [0, 4, 68, 64],
    ],
  ],
  blob47: [
    [
      [0, 4, 92, 124, 116, 80, UNUSED],
      [16, 20, 87, 223, 241, 21, 64],
      [29, 117, 85, 71, 221, 125, 112],
      [31, 253, 113, 28, 127, 247, 209],
      [23, 199, 213, 95, 255, 245, 81],
      [5, 84, 93, 119, 215, 193, 17],
      [UNUSED, 1, 7, 197, 69, 68, 65],
    ],
    [
      [16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112],
      [17, 21, 85, 81, 29, 127, 253, 113, 31, 119, UNUSED, 245],
      [1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241],
      [0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193],
    ],
  ],
} satisfies Record<string, number[][][]>

export type LayoutId = keyof typeof LAYOUTS

const acrossOf = (rows: readonly (readonly number[])[]) => rows[0]?.length ?? 0

/** The arrangement of a layout that cuts a picture into whole, square tiles. */
export const arrangementFor = (layout: LayoutId, { width, height }: PictureSize) =>
  LAYOUTS[layout].find(
    (rows) => height % rows.length === 0 && width * rows.length === height * acrossOf(rows),
  )

function planLayout(file: string, layout: LayoutId, size: PictureSize): TilePlan {
  const rows = arrangementFor(layout, size)
  if (!rows) {
    const shapes = LAYOUTS[layout].map((each) => `${acrossOf(each)} by ${each.length}`).join(' or ')
    const message = `"${file}" is ${size.width} × ${size.height} pixels, which is not ${shapes} square tiles.`
    throw new Misfit('layout/type', message, 'Leave no gaps, or describe the sheet in Tiled.')
  }
  const px = size.height / rows.length
  const tiles = rows.flatMap((masks, row) =>
    masks.map((mask, column) => ({
      mask,
      rect: { x: column * px, y: row * px, width: px, height: px },
    })),
  )
  return {
    tiles: tiles.filter(({ mask }) => mask !== UNUSED),
    bits: layout === 'edges16' ? SIDES : SIDES | CORNERS,
  }
}

function indexIn(names: readonly string[], name: string | undefined, field: string, what: string) {
  const index = name === undefined ? 0 : names.indexOf(name)
  if (index >= 0) return index
  const message = `The tileset has no ${what} "${name}".`
  throw new Misfit(`layout/${field}`, message, didYouMean(name ?? '', names))
}

/** The tiles of one colour and of the colour that it meets most. A third would turn up at random. */
function tilesOfColor({ tiles, colors }: WangSet, color: number): WangSet['tiles'] {
  const meeting = (other: number) =>
    tiles.filter(({ wang }) => wang.every((one) => one === 0 || one === color || one === other))
  const shown = (some: WangSet['tiles']) => some.filter(({ wang }) => wang.includes(color)).length
  const choices = colors.map((_, index) => meeting(index + 1))
  return sortedBy(choices, (some) => -shown(some)).find(shown) ?? []
}

/** Throws a Misfit if the document asks for tiles that are not there. */
export function planTiles(
  { file, layout }: Tileset,
  size: PictureSize,
  tiled: Tiled | undefined,
): TilePlan {
  if (layout.type !== 'tiled') return planLayout(file, layout.type, size)
  const { wangSets, tilePx, marginPx, gapPx } = required(tiled, 'Tiled tileset')
  const names = wangSets.map(({ name }) => name)
  const set = required(wangSets[indexIn(names, layout.wangSet, 'wangSet', 'Wang set')], 'Wang set')
  const color = 1 + indexIn(set.colors, layout.color, 'color', 'colour')
  const fitting = (px: number) => Math.floor((px - marginPx + gapPx) / (tilePx + gapPx))
  const [columns, rows] = [fitting(size.width), fitting(size.height)]
  const start = (index: number) => marginPx + index * (tilePx + gapPx)
  const tiles = tilesOfColor(set, color).map(({ id, wang }) => {
    if (id < 0 || id >= columns * rows) {
      const message = `Tile ${id} lies outside "${file}", which is ${size.width} × ${size.height} pixels.`
      throw new Misfit('file', message, `Name the picture that "${layout.file}" was made on.`)
    }
    const [x, y] = [start(id % columns), start(Math.floor(id / columns))]
    const mask = wang.reduce((bits, one, bit) => bits | (Number(one === color) << bit), 0)
    return { mask, rect: { x, y, width: tilePx, height: tilePx } }
  })
  if (tiles.length === 0) {
    const message = `No tile of the Wang set "${set.name}" is marked with the ground's colour.`
    throw new Misfit('layout/color', message, 'Mark its tiles in Tiled, or name another colour.')
  }
  return { tiles, bits: (set.type === 'corner' ? 0 : SIDES) | (set.type === 'edge' ? 0 : CORNERS) }
}
