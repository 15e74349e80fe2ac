import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import core from '../core/kit'
import { quest } from './quest'

const which = field.ref('Quest', 'Which quest.')
const step = field.ref('quest_step', 'Which step.')
const named = { quest: which, name: field.string("The quest's name.") }

const ofQuest = (description: string) =>
  ({ description, args: [['quest', which]], returns: 'bool' }) as const
const ofStep = (description: string) =>
  ({ description, args: [['step', step]], returns: 'bool' }) as const

export default defineKit({
  id: 'kit.quests',
  name: 'Quests',
  version: '1.0.0',
  description: 'Errands in steps, a journal of them, and rewards that are paid once.',
  requires: [core],
  documents: [quest],
  tables: {
    quests: {
      description: 'The quests that have been started, oldest first.',
      key: which,
      row: {
        status: field.enum(['active', 'done', 'failed'], 'How it stands. Only `active` changes.'),
        finished: field.list(step, 'The steps that are behind the player.'),
      },
    },
  },
  systems: {
    quests: {
      description: 'Starts quests and finishes steps whose conditions hold.',
      phase: 'late',
    },
  },
  actions: {
    start_quest: {
      description: 'Starts a quest. It does nothing to one that has been started before.',
      params: { quest: field.ref('Quest', 'Which quest.', { use: 'enters' }) },
    },
    finish_step: {
      description:
        'Finishes the step in hand. It does nothing to one that is finished, and fails for any other.',
      params: { step: field.ref('quest_step', 'Which step.', { use: 'writes' }) },
    },
    fail_quest: {
      description: 'Ends a quest with no reward. It does nothing unless the quest is under way.',
      params: { quest: which },
    },
  },
  functions: {
    quest_started: ofQuest('Whether a quest has been started, however it stands now.'),
    quest_active: ofQuest('Whether a quest is under way.'),
    quest_done: ofQuest('Whether all the steps of a quest are finished.'),
    quest_failed: ofQuest('Whether a quest has been failed.'),
    at_step: ofStep('Whether a step is the one in hand, of a quest that is under way.'),
    step_done: ofStep('Whether a step is finished.'),
  },
  gameMembers: {
    objective: field.string('The step in hand of the newest quest under way, or nothing.'),
  },
  lists: {
    journal: {
      description: 'The quests under way, newest first, each with its step; then the rest.',
    },
  },
  events: {
    'quest.started': { description: 'A quest was started.', fields: named },
    'quest.stepped': { description: 'A step was finished.', fields: { ...named, step } },
    'quest.done': { description: 'A quest was finished, and its reward paid.', fields: named },
    'quest.failed': { description: 'A quest was failed.', fields: named },
  },
  conditions: {
    stepped: { description: 'This step was finished.', event: 'quest.stepped', field: 'step' },
    done: { description: 'This quest was finished.', event: 'quest.done', field: 'quest' },
  },
})
