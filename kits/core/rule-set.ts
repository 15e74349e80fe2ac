import { VALUE_TYPES } from '#engine/expr/value'
import { defineDocument } from '#engine/kit/define-document'
import { field } from '#engine/kit/field'

const event = field.object(
  {
    id: field.name('event', 'What rules and `emit` call it.', { spelling: 'dotted' }),
    description: field.string('What it means.', { default: '' }),
    fields: field.list(
      field.object(
        {
          name: field.name('.eventField', 'Read in an Expr as `event.NAME`.', { many: true }),
          type: field.enum(VALUE_TYPES, 'What it holds.'),
        },
        'A field. An entity called `self`, `target`, `source` or `other` is a root as well.',
      ),
      'What it carries.',
      { key: 'name' },
    ),
  },
  "An event of the game's own.",
)

const rule = field.object(
  {
    id: field.name('.rule', 'Names the rule in messages and saves.', { spelling: 'dotted' }),
    on: field.ref('event', 'The event that it handles.', { use: 'handles' }),
    for: field.optional(
      field.ref('tag', 'Runs it for entities with this tag, each as `self` and on its own count.'),
    ),
    where: field.optional(field.expr('bool', 'It fires only when this holds.')),
    do: field.actions('What it does.'),
    once: field.bool('Whether it fires only the first time.', { default: false }),
    cooldownSec: field.optional(field.tunable('How long before it may fire again.', { min: 0 })),
  },
  'A rule.',
  { scope: { eventIn: 'on', selfIf: 'for', ownStream: true } },
)

export const ruleSet = defineDocument({
  kind: 'RuleSet',
  prefix: 'rules.',
  description:
    'What happens when. For each event, rules go in order of document id, then position.',
  fields: {
    events: field.list(event, 'Events that actions may emit.', { key: 'id' }),
    rules: field.list(rule, 'The rules.', { key: 'id' }),
  },
})
