import { defineDocument } from '../define-document'
import { field } from '../field'
import { seedField } from './manifests'

const looks = { scope: { looksOnly: true } }

export const playtest = defineDocument({
  kind: 'Playtest',
  prefix: 'test.',
  description: 'A headless run with things that must be true at its end.',
  fields: {
    seed: field.optional(seedField("Left out, it is the tour's, or else the game's.")),
    tour: field.optional(field.ref('tour', 'The tour to play, by its path in the pack.')),
    bot: field.optional(field.ref('bot', 'The bot that plays.')),
    ticks: field.optional(
      field.integer('How long to idle or, with a tour or a bot, the limit.', { min: 0 }),
    ),
    setup: field.actions('Stages a situation before play.'),
    assert: field.list(field.expr('bool', 'A condition.'), 'Each must hold at the end.', {
      key: true,
      ...looks,
    }),
    metrics: field.list(
      field.object(
        {
          id: field.name('.metric', 'Names the metric in results.'),
          value: field.tunable('What to measure at the end.', looks),
          min: field.optional(field.number('Less than this fails.')),
          max: field.optional(field.number('More than this fails.')),
        },
        'A metric.',
      ),
      'Numbers to report, and perhaps to bound.',
      { key: 'id' },
    ),
  },
})
