import { defineDocument } from '#engine/kit/define-document'
import { field } from '#engine/kit/field'
import { stateFields, transitionFields } from './state-machine'

const withRow = { scope: { rowBeside: true } } as const
const keys = (description: string) =>
  field.list(field.ref('input', 'An input action.'), description, { key: true })

const choices = (description: string) =>
  field.list(
    field.object(
      {
        screen: field.ref('Screen', 'The screen. One that the player opens need not be open.'),
        widget: field.string('The id of a button or a list on it.'),
        table: field.optional(field.ref('Table', "The list's `table`, to read `row.COLUMN`.")),
        tag: field.optional(field.ref('tag', "The list's `tag`, to read `it`.")),
        where: field.expr('bool', 'Only while, or only the rows for which, this holds.', {
          ...withRow,
          default: true,
        }),
        prefer: field.tunable('It takes the row for which this is greatest, and any of equals.', {
          ...withRow,
          default: 0,
        }),
      },
      'Something to tap when it can be.',
    ),
    description,
  )

const state = field.object(
  {
    ...stateFields,
    hold: keys('What it holds down here and in the states inside.'),
    press: keys('What it presses on entering, and then every other tick.'),
    aim: field.optional(field.pointOrEntity('What it aims and points at, read each tick.')),
    choose: choices("What it taps here and in the states inside, before the Bot's own."),
  },
  'A state.',
)

const transition = field.object(
  {
    ...transitionFields,
    on: field.optional(
      field.ref('event', 'Needs this event in the last tick, whoever it is about.', {
        use: 'handles',
      }),
    ),
    done: field.bool('Whether it needs the task to have ended, or given up.', { default: false }),
  },
  'A way from one state to another.',
)

export const bot = defineDocument({
  kind: 'Bot',
  prefix: 'bot.',
  role: 'bot',
  description:
    'Plays the game as a person would, by input alone. In its Exprs `self` is the player.',
  scope: { roots: { self: 'entity', target: 'entity' }, outside: true },
  fields: {
    target: field.expr('entity', 'What its Exprs call `target`. Read first, each tick.', {
      default: 'nobody',
    }),
    until: field.expr('bool', 'It stops playing once this holds.', { default: false }),
    initial: field.ref('.state', 'The state that it starts in.', { use: 'enters' }),
    states: field.list(state, 'The states.', { key: 'id', minItems: 1 }),
    transitions: field.list(transition, "Tried in order: a state's own, then each parent's.", {
      key: 'id',
    }),
    choose: choices(
      'What it taps in any state: the first that it can. A screen that waits for an answer and has none here gets one at random.',
    ),
  },
})
