import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import core from '../core/kit'
import { bot } from './bot'
import { stateMachine } from './state-machine'

export default defineKit({
  id: 'kit.brain_fsm',
  name: 'State machines',
  version: '1.0.0',
  description:
    'Gives an entity a mind made of nested states, each with actions and a task. A Bot is such a mind for the player.',
  requires: [core],
  documents: [stateMachine, bot],
  components: {
    brain_fsm: {
      description: 'Runs a state machine.',
      params: { machine: field.ref('StateMachine', 'Which machine.') },
      state: {
        machine: field.string('The machine that its state is of.'),
        state: field.ref('.state', 'The id of its current state.'),
        due: field.map(
          field.string('A transition with `afterSec`.'),
          field.integer('The tick at which it has waited long enough.'),
          'The waits under way.',
        ),
        heardUpTo: field.integer('How many events had been heard when it last looked.', {
          default: 0,
        }),
      },
    },
  },
  state: { heard: field.integer('How many events machines have heard.', { default: 0 }) },
  tables: {
    inbox: {
      description: 'Events that some transition waits for, until every machine has looked.',
      key: field.integer('Its number among the events heard.'),
      row: {
        event: field.ref('event', 'Which event.'),
        tick: field.integer('When it was emitted.'),
        fields: field.json(
          'Its fields, with each entity as its serial number, and each point with its scene.',
        ),
      },
    },
  },
  // Each Bot document is one.
  bots: {},
  tourVerbs: {
    bot: {
      description: 'Lets a bot play until it stops, the game ends or so many seconds have passed.',
      forms: ['{bot} {secs}'],
      args: { bot: field.ref('bot', 'A bot.'), secs: field.number('Seconds.', { min: 0 }) },
      seesScreensOut: true,
    },
  },
  systems: {
    brain_fsm: {
      description: 'Lets each machine take a transition, and then do its task.',
      phase: 'think',
      provides: ['intent'],
    },
  },
})
