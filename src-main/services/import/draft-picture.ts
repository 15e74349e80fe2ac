import { required } from '#engine/base/invariant'
import type { JsonObject } from '#engine/base/json'
import type { PictureSize } from '#engine/media/pixels'
import { vetPng } from '#engine/media/png'
import { unsupported } from '#engine/media/refusals'
import { snakeCased } from '#kits/media/read/aseprite'
import { arrangementFor } from '#kits/media/read/tile-plan'
import { readTiled } from '#kits/media/read/tiled'
import type { SourceFile } from './contract'
import type { Draft, Intake } from './draft'
import { draftGridSheet } from './draft-sheet'
import { cellBetweenGutters } from './grid'
import { stemOf } from './sources'

/** A picture no larger than this is taken for pixel art, and for an icon if it is square. */
const SMALL_PX = 128

const USES = ['icon', 'picture', 'sheet', 'tiles'] as const

const NAMED: Readonly<Partial<Record<(typeof USES)[number], RegExp>>> = {
  icon: /\bicon/,
  picture: /\b(logo|title|portrait|banner|background)/,
  sheet: /sheet|\bsprite|\bwalk/,
  tiles: /\b(auto)?tile|\b(terrain|blob|wang)/,
}

function tilesDraft({ placement }: Intake, png: SourceFile, layout: JsonObject): Draft {
  const slug = placement.slug(png.name, 'tilesets', ['tiles.'])
  const id = `tiles.${slug}`
  return {
    folder: 'tilesets',
    slug,
    kit: 'kit.media',
    documents: [{ kind: 'Tileset', id, file: placement.medium(png), layout }],
    advice: `Give the "look" of a Biome's ground "tiles": "${id}". It is drawn in a flat game.`,
  }
}

export function draftTiled(intake: Intake): Draft {
  const { file, companions, placement } = intake
  const png = required([...companions.values()][0], 'picture of a tileset')
  vetPng(png.name, png.bytes)
  const [set] = readTiled(file.name, file.bytes).wangSets
  const layout = { type: 'tiled', file: placement.medium(file), wangSet: set?.name }
  return tilesDraft(intake, png, { ...layout, color: set?.colors[0] })
}

/** A square of 112 pixels is 7 tiles of 16, and also 4 of 28. Tiles are mostly a multiple of 8. */
function layoutFor(size: PictureSize) {
  const fitting = (['blob47', 'edges16'] as const).filter((id) => arrangementFor(id, size))
  const tilePx = (id: 'blob47' | 'edges16') => size.height / (arrangementFor(id, size)?.length ?? 1)
  return fitting.find((id) => tilePx(id) % 8 === 0) ?? fitting[0]
}

function draftLayout(intake: Intake, size: PictureSize): Draft {
  const type = layoutFor(size)
  if (type) return tilesDraft(intake, intake.file, { type })
  const why = `is ${size.width} × ${size.height} pixels, which is not 4 by 4, 7 by 7 or 12 by 4 square tiles`
  throw unsupported(intake.file.name, why, 'Describe it in Tiled, and import the .tsx file.')
}

function draftPlain({ file, placement }: Intake, size: PictureSize, isIcon: boolean): Draft {
  const slug = placement.slug(file.name, 'pictures', ['pic.', 'icons.', 'icon '])
  const id = `pic.${slug}`
  const crisp = Math.max(size.width, size.height) <= SMALL_PX
  const picture = { kind: 'Picture', id, file: placement.medium(file), crisp }
  const icons = { kind: 'IconSet', id: `icons.${slug}`, icons: [{ id: slug, picture: id }] }
  return {
    folder: 'pictures',
    slug,
    kit: 'kit.media',
    documents: isIcon ? [picture, icons] : [picture],
    advice: isIcon
      ? `Give an Item or an icon widget "icon": "${slug}".`
      : `Give a Screen the widget { "type": "picture", "picture": "${id}" }.`,
  }
}

/** With no gutters to go by: a strip of square frames, or four by four, or a single frame. */
function likelyCell({ width, height }: PictureSize): PictureSize {
  if (width > height && width % height === 0) return { width: height, height }
  const fits = width % 4 === 0 && height % 4 === 0 && height >= 64
  return fits ? { width: width / 4, height: height / 4 } : { width, height }
}

export function draftPng(intake: Intake): Draft {
  const { file, choices } = intake
  const size = vetPng(file.name, file.bytes)
  const found = cellBetweenGutters(file.bytes)
  const hasCells = found.width < size.width || found.height < size.height
  const words = snakeCased(stemOf(file.name)).replaceAll('_', ' ')
  const isIconSized = size.width === size.height && size.width <= SMALL_PX
  const use =
    USES.find((each) => each === choices.as) ??
    (choices.cellPx || choices.ways ? 'sheet' : undefined) ??
    USES.find((each) => NAMED[each]?.test(words) && (each !== 'tiles' || layoutFor(size))) ??
    (hasCells ? 'sheet' : isIconSized ? 'icon' : 'picture')
  if (use === 'tiles') return draftLayout(intake, size)
  if (use !== 'sheet') return draftPlain(intake, size, use === 'icon')
  const guess = hasCells ? found : likelyCell(size)
  const [width, height] = choices.cellPx ?? [guess.width, guess.height]
  return draftGridSheet(intake, size, { width, height })
}
