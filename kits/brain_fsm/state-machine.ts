import { defineDocument } from '#engine/kit/define-document'
import { field } from '#engine/kit/field'

/** What a state machine's states have in common with a Bot's. */
export const stateFields = {
  id: field.name('.state', "Names it. A body's is read as `self.brain_fsm.state`.", {
    spelling: 'dotted',
  }),
  parent: field.optional(field.ref('.state', 'The state that it lies inside.')),
  task: field.optional(field.task('What it keeps doing here and in the states inside.')),
}

const state = field.object(
  {
    ...stateFields,
    onEnter: field.actions('Done on the way in, outer states first.'),
    onExit: field.actions('Done on the way out, inner states first.'),
  },
  'A state.',
)

export const transitionFields = {
  id: field.optional(field.name('.transition', 'Lets an Edit find it.', { spelling: 'dotted' })),
  from: field.ref('.state', 'It is tried in this state and those inside it.'),
  to: field.ref('.state', 'Where it leads.', { use: 'enters' }),
  on: field.optional(
    field.ref('event', 'Needs this event since the last look, for this entity or for none.', {
      use: 'handles',
    }),
  ),
  when: field.optional(
    field.expr('bool', 'Needs this to hold. With `on`, it may read `event`.', {
      scope: { eventIn: '../on' },
    }),
  ),
  afterSec: field.optional(
    field.tunable('Needs this long in `from`. Worked out on entering it.', { min: 0 }),
  ),
}

const transition = field.object(transitionFields, 'A way from one state to another.')

export const stateMachine = defineDocument({
  kind: 'StateMachine',
  prefix: 'sm.',
  description: 'A behaviour as nested states. Each tick it takes the first transition that holds.',
  scope: { roots: { self: 'entity' } },
  fields: {
    initial: field.ref('.state', 'The state that an entity enters as it spawns.', {
      use: 'enters',
    }),
    states: field.list(state, 'The states.', { key: 'id', minItems: 1 }),
    transitions: field.list(transition, "Tried in order: a state's own, then each parent's.", {
      key: 'id',
    }),
  },
})
