import { required } from '#engine/base/invariant'
import { didYouMean } from '#engine/base/nearest'
import type { DocumentOf } from '#engine/kit/define-document'
import type { spriteSheet } from '#engine/kit/documents/media'
import type { PictureSize } from '#engine/media/pixels'
import { Misfit } from '#engine/media/refusals'
import type { Way } from '#engine/media/sheet'
import type { Pose } from '#engine/surface/surface'
import { snakeCased, splitTag, type Aseprite, type Cell } from './aseprite'

export type SpriteSheet = DocumentOf<typeof spriteSheet>
type SheetPose = SpriteSheet['poses'][number]
type Grid = Extract<SpriteSheet['cut'], { by: 'grid' }>

/** The cells of each way that a pose is drawn in. */
export type Strips = ReadonlyMap<Way, readonly Cell[]>

const GRID_FRAME_SEC = 0.15
const ALL_IDLE: SheetPose = {
  pose: 'idle',
  tag: undefined,
  row: 0,
  from: 0,
  count: undefined,
  frameSec: undefined,
}

function gridRows({ file }: SpriteSheet, grid: Grid, size: PictureSize): Cell[][] {
  const { widthPx: width, heightPx: height, marginPx, gapPx } = grid
  const starts = (wholePx: number, cellPx: number) =>
    Array.from(
      { length: Math.floor((wholePx - marginPx + gapPx) / (cellPx + gapPx)) },
      (_, index) => marginPx + index * (cellPx + gapPx),
    )
  const [xs, ys] = [starts(size.width, width), starts(size.height, height)]
  if (xs.length === 0 || ys.length === 0) {
    const message = `"${file}" is ${size.width} × ${size.height} pixels, which holds no cell of ${width} × ${height}.`
    throw new Misfit('cut', message, 'Give the size of one frame.')
  }
  const whole = { x: 0, y: 0, width, height }
  return ys.map((y) =>
    xs.map((x) => ({ rect: { ...whole, x, y }, whole, lastsSec: GRID_FRAME_SEC })),
  )
}

function inGrid({ file, ways }: SpriteSheet, { pose, row }: SheetPose, rows: Cell[][]): Strips {
  if (row + ways.length > rows.length) {
    const message = `"${file}" has rows 0 to ${rows.length - 1}, and ${pose} needs row ${row + ways.length - 1}.`
    throw new Misfit(`poses/${pose}/row`, message, 'A pose takes one row for each of "ways".')
  }
  return new Map(ways.map((way, index) => [way, rows[row + index] ?? []]))
}

function inTags(
  { ways }: SpriteSheet,
  { pose, tag }: SheetPose,
  { cells, tags }: Aseprite,
): Strips {
  const at = `poses/${pose}/tag`
  const byWay = tags.flatMap((one) => {
    const split = splitTag(one.name)
    const fits = split && tag !== undefined && split.stem === snakeCased(tag)
    return fits && ways.includes(split.way) ? [[split.way, one.cells] as const] : []
  })
  if (byWay.length > 0) return new Map(byWay)
  const all = tag === undefined ? cells : tags.find(({ name }) => name === tag)?.cells
  if (!all) {
    const names = tags.map(({ name }) => name)
    const hint = didYouMean(tag ?? '', names) ?? 'Export the sheet with Tags ticked.'
    throw new Misfit(at, `The sheet has no tag "${tag}".`, hint)
  }
  const each = all.length / ways.length
  if (!Number.isInteger(each)) {
    const message = `The ${all.length} frames of ${pose} cannot be shared among ${ways.length} ways.`
    throw new Misfit(at, message, `Give each way a tag, such as "${tag ?? pose}_${ways[0]}".`)
  }
  return new Map(ways.map((way, index) => [way, all.slice(index * each, (index + 1) * each)]))
}

function chosen({ pose, from, count, frameSec }: SheetPose, strip: readonly Cell[]): Cell[] {
  const last = from + (count ?? 1) - 1
  if (last >= strip.length) {
    const message = `${pose} has frames 0 to ${strip.length - 1}, and this needs frame ${last}.`
    throw new Misfit(`poses/${pose}/${count === undefined ? 'from' : 'count'}`, message)
  }
  return strip
    .slice(from, count === undefined ? undefined : from + count)
    .map((cell) => ({ ...cell, lastsSec: frameSec ?? cell.lastsSec }))
}

/** Which cells each pose shows. Throws a Misfit if the document asks for any that is not there. */
export function planSheet(
  sheet: SpriteSheet,
  size: PictureSize,
  aseprite: Aseprite | undefined,
): Map<Pose, Strips> {
  const { file, cut } = sheet
  const stray = aseprite?.cells.findIndex(
    ({ rect }) => rect.x + rect.width > size.width || rect.y + rect.height > size.height,
  )
  if (stray !== undefined && stray >= 0) {
    const message = `Frame ${stray} lies outside "${file}", which is ${size.width} × ${size.height} pixels.`
    throw new Misfit('cut/file', message, 'Export the picture and its JSON together.')
  }
  const rows = cut.by === 'grid' ? gridRows(sheet, cut, size) : undefined
  return new Map(
    (sheet.poses.length > 0 ? sheet.poses : [ALL_IDLE]).map((pose) => {
      const strips = rows
        ? inGrid(sheet, pose, rows)
        : inTags(sheet, pose, required(aseprite, "Aseprite's JSON"))
      return [pose.pose, new Map([...strips].map(([way, strip]) => [way, chosen(pose, strip)]))]
    }),
  )
}
