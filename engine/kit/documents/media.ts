import type { MediaKind } from '../../media/kinds'
import { WAYS } from '../../media/sheet'
import { POSES } from '../../surface/surface'
import { defineDocument } from '../define-document'
import { field } from '../field'

/** The path of a file in `media/`, which completes among the files of its kind and is checked. */
export const mediaFile = (kind: MediaKind, description: string) => field.ref(kind, description)

const pixels = (description: string) => field.integer(description, { min: 1, max: 1024 })

const spacing = {
  marginPx: field.integer('The border round the whole picture.', { min: 0, default: 0 }),
  gapPx: field.integer('The space between cells.', { min: 0, default: 0 }),
}

export const picture = defineDocument({
  kind: 'Picture',
  prefix: 'pic.',
  description: 'A PNG file, for an icon or for a `picture` widget on a Screen.',
  scope: { looksOnly: true },
  fields: {
    file: mediaFile('PNG file', 'The picture.'),
    crisp: field.bool('Keeps its pixels square when it is enlarged.', { default: false }),
  },
})

export const font = defineDocument({
  kind: 'Font',
  prefix: 'font.',
  description: 'A typeface for the Screens.',
  scope: { looksOnly: true },
  fields: {
    file: mediaFile('font file', 'The font.'),
    sets: field.enum(['all', 'headings'], 'What is set in it. Headings may have their own.', {
      default: 'all',
    }),
  },
})

const sheetPose = field.object(
  {
    pose: field.enum(POSES, 'Which pose.'),
    tag: field.optional(
      field.string('The Aseprite tag of its frames. `walk` also finds `walk_left` and the like.'),
    ),
    row: field.integer('The row of its first way in a grid, from 0.', { min: 0, default: 0 }),
    from: field.integer('Its first frame in the row or the tag, from 0.', { min: 0, default: 0 }),
    count: field.optional(field.integer('How many frames. Left out, all the rest.', { min: 1 })),
    frameSec: field.optional(
      field.number("How long a frame shows. Left out, Aseprite's time, or else 0.15.", {
        min: 0.01,
      }),
    ),
  },
  'The frames of a pose.',
)

export const spriteSheet = defineDocument({
  kind: 'SpriteSheet',
  prefix: 'sprite.',
  description: "Drawn frames for a body in a flat game. An Archetype's `sprite` names it.",
  scope: { looksOnly: true },
  fields: {
    file: mediaFile('PNG file', 'The sheet.'),
    cut: field.variant(
      'by',
      {
        grid: {
          description: 'Cells of one size, with a row for each way of each pose.',
          fields: {
            widthPx: pixels("A cell's width."),
            heightPx: pixels('Its height.'),
            ...spacing,
          },
        },
        aseprite: {
          description: "The frames and tags of Aseprite's JSON, as an array or as a hash.",
          fields: { file: mediaFile('Aseprite file', 'The JSON that was exported with it.') },
        },
      },
      'How it is cut into frames.',
    ),
    ways: field.list(
      field.enum(WAYS, 'A way on the screen.'),
      'The ways that it is drawn facing, in their order. One that is lacking is mirrored.',
      { key: true, minItems: 1, default: ['right'] },
    ),
    poses: field.list(sheetPose, 'How it moves. With none, all its frames are `idle`.', {
      key: 'pose',
    }),
    pixelsPerM: field.number('How many of its pixels make a metre.', { min: 1, default: 16 }),
    feetPx: field.optional(
      field.list(
        field.number('A number.'),
        'Where it stands in a frame, right and down. Left out, the middle of the bottom.',
        { minItems: 2, maxItems: 2 },
      ),
    ),
  },
})

export const tileset = defineDocument({
  kind: 'Tileset',
  prefix: 'tiles.',
  description: "Drawn autotiles for a ground in a flat game. A ground's `look.tiles` names it.",
  scope: { looksOnly: true },
  fields: {
    file: mediaFile('PNG file', 'The sheet.'),
    layout: field.variant(
      'type',
      {
        edges16: { description: '16 tiles, 4 by 4, that join at their sides.', fields: {} },
        blob47: {
          description: '47 tiles that join at sides and corners: 7 by 7, or 12 by 4.',
          fields: {},
        },
        tiled: {
          description: 'A Wang set of a Tiled tileset says which tile is which.',
          fields: {
            file: mediaFile('Tiled file', 'The tileset.'),
            wangSet: field.optional(field.string("The set's name. Left out, the first.")),
            color: field.optional(field.string("The ground's colour in it. Left out, the first.")),
          },
        },
      },
      'Which tile is which.',
    ),
  },
})
