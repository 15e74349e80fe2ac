import { required } from '#engine/base/invariant'
import type { JsonObject } from '#engine/base/json'
import type { PictureSize } from '#engine/media/pixels'
import { vetPng } from '#engine/media/png'
import { WAYS, type Way } from '#engine/media/sheet'
import { readAseprite, splitTag } from '#kits/media/read/aseprite'
import type { SourceFile } from './contract'
import type { Draft, Intake } from './draft'
import { guessPoses } from './poses'

/** The order of rows that most sheets have. */
const ROWS: Readonly<Record<1 | 4 | 8, readonly Way[]>> = {
  1: ['right'],
  4: ['down', 'left', 'right', 'up'],
  8: [...WAYS.slice(2), ...WAYS.slice(0, 2)],
}

/** A frame of pixel art keeps the ground's 16 pixels a metre, and a larger one is 2 m tall. */
const pixelsPerM = (heightPx: number) => Math.max(16, Math.round(heightPx / 2))

function sheetDraft({ placement }: Intake, png: SourceFile, fields: JsonObject): Draft {
  const slug = placement.slug(png.name, 'sprites', ['sprite.'])
  const id = `sprite.${slug}`
  return {
    folder: 'sprites',
    slug,
    kit: 'kit.media',
    documents: [{ kind: 'SpriteSheet', id, file: placement.medium(png), ...fields }],
    advice: `Give an Archetype "sprite": "${id}". It is drawn in a flat game.`,
  }
}

export function draftAsepriteSheet(intake: Intake): Draft {
  const { file, companions, choices, placement } = intake
  const png = required([...companions.values()][0], 'picture of a sheet')
  vetPng(png.name, png.bytes)
  const { cells, tags } = readAseprite(file.name, file.bytes)
  const splits = tags.map(({ name }) => splitTag(name))
  const tagged = WAYS.filter((way) => splits.some((split) => split?.way === way))
  const stems = new Set(tags.map(({ name }, at) => splits[at]?.stem ?? name))
  const poses = guessPoses([...stems]).map(({ pose, name }) => ({ pose, tag: name }))
  return sheetDraft(intake, png, {
    cut: { by: 'aseprite', file: placement.medium(file) },
    ways: tagged.length > 0 ? tagged : ROWS[choices.ways ?? 1],
    poses: poses.length > 0 ? poses : [{ pose: 'idle' }],
    pixelsPerM: pixelsPerM(cells[0]?.whole.height ?? 0),
  })
}

export function draftGridSheet(intake: Intake, size: PictureSize, cell: PictureSize): Draft {
  const rows = Math.floor(size.height / cell.height)
  const ways = intake.choices.ways ?? (rows === 8 ? 8 : rows % 4 === 0 ? 4 : 1)
  const hasIdleRows = rows >= 2 * ways
  return sheetDraft(intake, intake.file, {
    cut: { by: 'grid', widthPx: cell.width, heightPx: cell.height },
    ways: ROWS[ways],
    poses: [
      { pose: 'idle', row: 0, ...(!hasIdleRows && { count: 1 }) },
      { pose: 'walk', row: hasIdleRows ? ways : 0 },
    ],
    pixelsPerM: pixelsPerM(cell.height),
  })
}
