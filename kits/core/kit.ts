import { defineKit } from '#engine/kit/define-kit'
import { archetype, item, stats, tuning } from '#engine/kit/documents/entities'
import { inputMap } from '#engine/kit/documents/input-map'
import { cameraRig, model, style } from '#engine/kit/documents/look'
import { edit, gameManifest, packManifest, template } from '#engine/kit/documents/manifests'
import { playtest } from '#engine/kit/documents/playtest'
import { iconSet, screen } from '#engine/kit/documents/screen'
import { sound, soundscape } from '#engine/kit/documents/sound'
import { table } from '#engine/kit/documents/table'
import { engineEvents } from '#engine/kit/engine-events'
import { field } from '#engine/kit/field'
import { actions } from './actions'
import { bots } from './bots'
import { findingFunctions } from './finding'
import { functions } from './functions'
import { look } from './look'
import { ruleSet } from './rule-set'
import { screenWords } from './screens'
import { tableWords } from './tables'

const rule = field.string("A rule's site.")
const readyAt = field.integer('The first tick at which it may fire again.')

export default defineKit({
  id: 'kit.core',
  name: 'Core',
  version: '1.0.0',
  description: 'Entities, stats, variables, items, rules and sequences. Every game has it.',
  documents: [
    gameManifest,
    packManifest,
    template,
    edit,
    stats,
    tuning,
    archetype,
    item,
    ruleSet,
    playtest,
    inputMap,
    screen,
    iconSet,
    table,
    style,
    cameraRig,
    model,
    sound,
    soundscape,
  ],
  actions: { ...actions, ...screenWords.actions, ...tableWords.actions },
  components: { look },
  gameMembers: {
    outcome: field.string(
      '`win` or `lose` once the game has ended, as a Playtest may assert. Until then, empty.',
    ),
  },
  entityMembers: {
    facingDeg: field.number('Which way it faces, in degrees: 0 is east, and 90 south.'),
  },
  functions: {
    ...functions,
    ...findingFunctions,
    ...screenWords.functions,
    ...tableWords.functions,
  },
  commands: screenWords.commands,
  bots,
  events: {
    ...engineEvents,
    ...screenWords.events,
    'cue.played': {
      description: 'An action played a sound.',
      fields: { cue: field.ref('Sound', 'Which sound.') },
    },
  },
  state: { runsStarted: field.integer('How many sequence runs there have been.', { default: 0 }) },
  entityState: {
    fired: field.map(rule, readyAt, 'The rules with `once` or a cooldown that fired for it.'),
  },
  tables: {
    fired: {
      description: 'The rules with `once` or a cooldown, and no `for`, that have fired.',
      key: rule,
      row: { readyAt },
    },
    runs: {
      description: 'The sequence runs under way.',
      key: field.integer('Its number. An older run has a lower one.'),
      row: {
        sequence: field.ref('sequence', 'What it runs.'),
        next: field.integer('Its next instruction.'),
        wakeAt: field.integer('The tick at which it goes on.'),
        isBegun: field.bool('Whether that is an action which is still under way.', {
          default: false,
        }),
      },
    },
  },
})
