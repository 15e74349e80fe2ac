import { field } from './field'

const action = field.ref('input', 'The input action.')

/** The events that the engine itself emits. `kit.core` puts them in the vocabulary. */
export const engineEvents = {
  'game.start': { description: 'Once, at tick 0, when everything is set up.' },
  'game.tick': { description: 'Every tick, after all the systems have run.' },
  'entity.spawned': {
    description: 'An entity came into the game.',
    fields: { self: field.entity('The newcomer.') },
  },
  'entity.despawned': {
    description: 'An entity left the game. It can be read until the tick ends, with `alive` false.',
    fields: { self: field.entity('The one that left.') },
  },
  'input.pressed': { description: 'The player pressed an input action.', fields: { action } },
  'input.released': { description: 'The player let go of an input action.', fields: { action } },
  'command.refused': {
    description: 'The player asked for something that cannot be done.',
    fields: {
      command: field.ref('command', 'What was asked.'),
      reason: field.string('Why not, in words for the player.'),
    },
  },
  'message.shown': {
    description: 'The player was told something.',
    fields: { text: field.string('The words.') },
  },
} as const
