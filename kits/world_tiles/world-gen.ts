import { LIMITS } from '#engine/base/limits'
import { defineDocument, type DocumentOf } from '#engine/kit/define-document'
import { field } from '#engine/kit/field'

export const worldGen = defineDocument({
  kind: 'WorldGen',
  prefix: 'gen.',
  role: 'scene',
  stampedAs: 'worldgen',
  description: 'Makes a world from a seed, as passes that each work on what the earlier ones left.',
  fields: {
    sizeTiles: field.list(
      field.integer('Tiles, each a metre square.', { min: 8, max: LIMITS.worldSideTiles }),
      'Its size from west to east, then from north to south.',
      { minItems: 2, maxItems: 2 },
    ),
    chunkTiles: field.integer('The side of the squares that it is drawn in.', {
      min: 4,
      max: 64,
      default: 16,
    }),
    biome: field.ref('Biome', 'What it is made of.'),
    passes: field.passes('Run in this order, except that each waits for those in its `after`.'),
  },
})

export type WorldGen = DocumentOf<typeof worldGen>
