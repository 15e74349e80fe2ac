import { defineDocument } from '#engine/kit/define-document'
import { field } from '#engine/kit/field'

export const lootTable = defineDocument({
  kind: 'LootTable',
  prefix: 'loot.',
  description: 'Items by chance. Each roll picks one entry, and a heavier entry is likelier.',
  fields: {
    entries: field.list(
      field.object(
        {
          item: field.optional(field.ref('Item', 'What it gives. Left out, nothing.')),
          count: field.integer('How many.', { min: 1, default: 1 }),
          weight: field.tunable('Its share of the chances.', { min: 0, default: 1 }),
        },
        'One thing that a roll may pick.',
      ),
      'What a roll picks among.',
      { minItems: 1 },
    ),
    rolls: field.integer('How many times to pick.', { min: 0, max: 1000, default: 1 }),
  },
})
