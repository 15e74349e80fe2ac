import { defineDocument, type LinkedDocument } from '#engine/kit/define-document'
import { field } from '#engine/kit/field'

const looks = { scope: { looksOnly: true } }

const step = field.object(
  {
    id: field.name('quest_step', 'What actions and Exprs call it. No two in a game share one.'),
    text: field.text('What the player is to do, in which each `{Expr}` is filled in.'),
    doneWhen: field.optional(
      field.expr(
        'bool',
        'Finishes it, if this holds while it is the step in hand. Left out, only `finish_step` does.',
        looks,
      ),
    ),
    do: field.actions('Done as it is finished.'),
  },
  'One thing to do.',
)

const prize = field.object(
  {
    item: field.ref('Item', 'Which item.'),
    count: field.tunable('How many, rounded down.', { min: 0, default: 1 }),
  },
  'Something that the player is given.',
)

export const quest = defineDocument({
  kind: 'Quest',
  prefix: 'quest.',
  description: 'Steps that are done in order, and a reward. A quest is played once in a game.',
  fields: {
    description: field.text('What the journal says of it.', { default: '' }),
    startWhen: field.optional(
      field.expr('bool', 'Starts it, once this holds. Left out, only `start_quest` does.', looks),
    ),
    steps: field.list(step, 'The steps, in order.', { key: 'id', minItems: 1 }),
    reward: field.list(prize, 'Given as the last step is finished, even if it does not fit.', {
      key: 'item',
    }),
    onDone: field.actions('Done after the reward is given.'),
  },
})

export type Quest = LinkedDocument<typeof quest>
export type QuestStep = Quest['steps'][number]
