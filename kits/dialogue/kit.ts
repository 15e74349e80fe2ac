import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import use from '../use/kit'
import { dialogue } from './dialogue'

const which = field.ref('Dialogue', 'Which conversation.')
const choice = field.ref('choice', 'Which answer.')
const self = field.entity('Whom it is with, if anyone.')

export default defineKit({
  id: 'kit.dialogue',
  name: 'Dialogue',
  version: '1.0.0',
  description: 'Conversations with choices, and single lines. The player stands still for both.',
  requires: [use],
  documents: [dialogue],
  state: {
    talks: field.list(
      field.object(
        {
          dialogue: field.ref('Dialogue', 'The conversation. Empty for a line from `say`.'),
          partner: field.string('The id of whom it is with, or of who says the line.'),
          node: field.string('The node that it is at. Empty until it has begun.'),
          line: field.integer('Which line of that node is shown.'),
          text: field.string('The words of a line from `say`.'),
        },
        'A conversation or a line.',
      ),
      'What is being said, and then what waits its turn.',
    ),
  },
  tables: {
    histories: {
      description: 'The conversations that the player has had.',
      key: which,
      row: {
        times: field.integer('How many times it has ended.'),
        spent: field.list(field.string('A node and a choice.'), 'The `once` choices made in it.'),
      },
    },
  },
  systems: {
    attend: {
      description: 'Keeps whom the player is talking to from wandering off.',
      phase: 'move',
      provides: ['intent'],
    },
  },
  actions: {
    start_dialogue: {
      description:
        'Begins a conversation, once whatever is being said is over. A sequence waits for its end.',
      params: {
        dialogue: field.ref('Dialogue', 'Which conversation.', { use: 'enters' }),
        with: field.expr('entity', 'Whom it is with: its `self`.', { default: 'self' }),
      },
    },
    say: {
      description:
        'Shows one line, once whatever is being said is over. A sequence waits until it is dismissed.',
      params: {
        text: field.text('The words, in which each `{Expr}` is filled in.'),
        speaker: field.optional(field.expr('entity', 'Who speaks. Left out, it is narration.')),
      },
    },
  },
  commands: {
    next_line: { description: 'Dismisses the line that is shown.' },
    answer: { description: 'Makes one of the choices that are offered.', args: { choice } },
  },
  gameMembers: {
    talking: field.bool('Whether a line or a choice is waiting for the player.'),
    choosing: field.bool('Whether the player must make a choice to go on.'),
    speaker: field.string('The name of who is speaking. Empty for narration.'),
    line: field.string('The words that are shown, or nothing.'),
  },
  functions: {
    times_talked: {
      description: 'How many times a conversation has come to its end.',
      args: [['dialogue', which]],
      returns: 'number',
    },
  },
  lists: { answers: { description: 'The choices that are offered. Choosing a row makes one.' } },
  events: {
    'dialogue.began': { description: 'A conversation began.', fields: { self, dialogue: which } },
    'dialogue.line': {
      description: 'A line was shown, of a conversation or from `say`.',
      fields: { self: field.entity('Who speaks, if anyone.'), text: field.string('The words.') },
    },
    'dialogue.chose': {
      description: 'The player made a choice.',
      fields: { self, dialogue: which, choice },
    },
    'dialogue.ended': { description: 'A conversation ended.', fields: { self, dialogue: which } },
  },
  conditions: {
    talked: { description: 'This conversation ended.', event: 'dialogue.ended', field: 'dialogue' },
    chose: {
      description: 'The player made this choice.',
      event: 'dialogue.chose',
      field: 'choice',
    },
  },
  tourVerbs: {
    talk: {
      description:
        'Walks up to someone, uses them, and reads on to the first choice or the end. It fails if nothing is said.',
      forms: ['{what}'],
      args: { what: { type: 'subject', description: 'An entity or an archetype.' } },
    },
    choose: {
      description:
        'Reads on to a choice, makes it, and reads on to the next or the end. It fails if that is not offered.',
      forms: ['{choice}'],
      args: { choice },
    },
    listen: {
      description:
        'Reads on to a choice or the end, or for so many lines. It fails if nothing is being said.',
      forms: ['', '{lines}'],
      args: { lines: field.integer('How many lines to dismiss at most.', { min: 1 }) },
    },
  },
})
