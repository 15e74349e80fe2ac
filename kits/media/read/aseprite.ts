import { isList, isObject, type Json } from '#engine/base/json'
import type { PictureSize, Rect } from '#engine/media/pixels'
import { damaged, unsupported } from '#engine/media/refusals'
import { WAYS, type Way } from '#engine/media/sheet'
import { jsonOf } from '#engine/media/text'

/** Where a frame lies in a sheet. */
export interface Cell {
  readonly rect: Rect
  /** The frame before it was trimmed, from the corner of `rect`. */
  readonly whole: Rect
  readonly lastsSec: number
}

interface Tag {
  readonly name: string
  /** In the order in which they play. */
  readonly cells: readonly Cell[]
}

export interface Aseprite {
  /** The picture's file, if the JSON names it. */
  readonly image: string | undefined
  readonly cells: readonly Cell[]
  readonly tags: readonly Tag[]
}

const fieldsOf = (value: Json | undefined) => (isObject(value) ? value : {})

function cellOf(path: string, entry: Json | undefined, index: number): Cell {
  const { frame, spriteSourceSize, sourceSize, duration, rotated } = fieldsOf(entry)
  const count = (holder: Json | undefined, name: string, least: number) => {
    const value = fieldsOf(holder)[name]
    if (typeof value === 'number' && Number.isInteger(value) && value >= least) return value
    throw damaged(path, `frame ${index} has no "${name}" of ${least} or more`)
  }
  const sizeIn = (holder: Json | undefined): PictureSize => ({
    width: count(holder, 'w', 1),
    height: count(holder, 'h', 1),
  })
  if (rotated === true) {
    throw unsupported(path, `has frame ${index} rotated`, 'Export the sheet with rotation off.')
  }
  const trim = (name: string) => (spriteSourceSize ? -count(spriteSourceSize, name, 0) : 0)
  return {
    rect: { x: count(frame, 'x', 0), y: count(frame, 'y', 0), ...sizeIn(frame) },
    whole: { x: trim('x'), y: trim('y'), ...sizeIn(sourceSize ?? frame) },
    lastsSec: typeof duration === 'number' && duration > 0 ? duration / 1000 : 0.1,
  }
}

function tagOf(path: string, entry: Json, all: readonly Cell[]): Tag {
  const { name, from, to, direction } = fieldsOf(entry)
  const isWhole = typeof name === 'string' && typeof from === 'number' && typeof to === 'number'
  if (!isWhole || !all[from] || !all[to] || to < from) {
    throw damaged(path, `the tag ${JSON.stringify(name ?? '')} does not lie within its frames`)
  }
  const order = typeof direction === 'string' ? direction : ''
  const cells = all.slice(from, to + 1)
  if (order.endsWith('reverse')) cells.reverse()
  if (order.startsWith('pingpong')) cells.push(...cells.slice(1, -1).reverse())
  return { name, cells }
}

/** Reads what Aseprite exports beside a sheet, whose `frames` are an array or a hash. */
export function readAseprite(path: string, bytes: Uint8Array): Aseprite {
  const { frames, meta } = fieldsOf(jsonOf(path, bytes, "Aseprite's JSON"))
  const entries = isList(frames) ? frames : Object.values(fieldsOf(frames))
  if (entries.length === 0) {
    const hint = 'In Aseprite, use File > Export Sprite Sheet, with JSON Data ticked.'
    throw unsupported(path, 'has no "frames", so it is not Aseprite\'s JSON', hint)
  }
  const cells = entries.map((entry, index) => cellOf(path, entry, index))
  const { image, frameTags } = fieldsOf(meta)
  const tags = (isList(frameTags) ? frameTags : []).map((tag) => tagOf(path, tag, cells))
  return { image: typeof image === 'string' ? image : undefined, cells, tags }
}

const OTHER_NAMES: Readonly<Record<Way, readonly string[]>> = {
  right: ['east', 'e', 'side'],
  down_right: ['south_east', 'southeast', 'downright', 'right_down', 'se'],
  down: ['south', 's', 'front'],
  down_left: ['south_west', 'southwest', 'downleft', 'left_down', 'sw'],
  left: ['west', 'w'],
  up_left: ['north_west', 'northwest', 'upleft', 'left_up', 'nw'],
  up: ['north', 'n', 'back'],
  up_right: ['north_east', 'northeast', 'upright', 'right_up', 'ne'],
}

/** `WalkDown`, `walk-down` and `Walk Down` all give `walk_down`. */
export const snakeCased = (name: string): string =>
  (name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/[\p{L}\p{N}]+/gu) ?? [])
    .join('_')
    .toLowerCase()

/** Takes apart a tag's name that starts or ends with a way, such as `walk_north`. */
export function splitTag(name: string): { stem: string; way: Way } | undefined {
  const words = snakeCased(name).split('_')
  for (const count of [-2, 2, -1, 1]) {
    const [head, tail] = [words.slice(0, count).join('_'), words.slice(count).join('_')]
    const [stem, said] = count < 0 ? [head, tail] : [tail, head]
    const way = WAYS.find((one) => one === said || OTHER_NAMES[one].includes(said))
    if (way) return { stem, way }
  }
  return undefined
}
