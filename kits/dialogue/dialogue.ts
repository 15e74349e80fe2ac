import { defineDocument, type DocumentOf, type LinkedDocument } from '#engine/kit/define-document'
import { field } from '#engine/kit/field'

const looks = { scope: { looksOnly: true } }
const to = (description: string) => field.ref('.node', description, { use: 'enters' })

const choice = field.object(
  {
    id: field.name('choice', 'What events call it. In a tour it is `choose ID`.', { many: true }),
    text: field.text('What the player answers.'),
    when: field.expr('bool', 'It can be chosen only while this holds.', {
      default: true,
      ...looks,
    }),
    otherwise: field.optional(
      field.text('Why not, when it cannot: it is then shown greyed. Left out, it is hidden.'),
    ),
    once: field.bool('Once it has been chosen, it is never offered again.', { default: false }),
    do: field.actions('Done as it is chosen.'),
    to: field.optional(to('The node that follows. Left out, the conversation ends.')),
  },
  'An answer that the player may give.',
)

const branch = field.object(
  { when: field.expr('bool', 'The condition.'), to: to('The node that follows if it holds.') },
  'A way on that the game takes by itself.',
)

const node = field.object(
  {
    id: field.name('.node', 'Names the node.'),
    speaker: field.expr('entity', 'Who speaks. The name of its archetype is shown.', {
      default: 'self',
      ...looks,
    }),
    narrated: field.bool('Shows its lines with no name.', { default: false }),
    do: field.actions('Done on coming to it, before its first line.'),
    lines: field.list(
      field.text('A line, in which each `{Expr}` is filled in.'),
      'Shown one at a time. With none and no choices, it goes straight on.',
    ),
    choices: field.list(choice, 'Offered with its last line.', { key: 'id' }),
    branches: field.list(branch, 'With no choice to make, the first that holds is taken.'),
    to: field.optional(to('What follows if no branch holds. Left out, the conversation ends.')),
  },
  'Some lines, and what follows them.',
)

export const dialogue = defineDocument({
  kind: 'Dialogue',
  prefix: 'dlg.',
  description: 'A conversation as nodes. In it, `self` is whom the player is talking to.',
  scope: { roots: { self: 'entity' } },
  fields: {
    start: to('The node at which it begins.'),
    nodes: field.list(node, 'The nodes.', { key: 'id', minItems: 1 }),
  },
})

export type WrittenNode = DocumentOf<typeof dialogue>['nodes'][number]
export type DialogueNode = LinkedDocument<typeof dialogue>['nodes'][number]
export type DialogueChoice = DialogueNode['choices'][number]
