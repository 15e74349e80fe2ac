import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import move from '../move/kit'

/** Views read these too, so they may not draw on a random stream. */
const tunable = (description: string, byDefault: number, max?: number) =>
  field.tunable(description, { min: 0, max, default: byDefault, scope: { looksOnly: true } })

const pair = { self: field.entity('The watcher.'), target: field.entity('Whom it sensed.') }

export default defineKit({
  id: 'kit.perception',
  name: 'Perception',
  version: '1.0.0',
  description:
    'Sight and hearing. Darkness, cover and a soft step hide a body, and suspicion grows and fades. What a watcher senses becomes the quarry of its tasks.',
  requires: [move],
  components: {
    noticeable: {
      description: 'Lets watchers see and hear it.',
      params: {
        heightM: field.number('How high its head is.', { min: 0, default: 1.4 }),
        walkNoiseM: tunable('How far its walk carries, on ground whose `noise` is 1.', 3.5),
        runNoiseM: tunable('How far its run carries.', 8),
        sneakNoiseM: tunable('How far it carries when it sneaks.', 0.8),
        sneakMul: tunable('Multiplies how far off it is seen when it sneaks.', 0.7),
      },
    },
    perception: {
      description: 'Makes it a watcher.',
      params: {
        tag: field.optional(field.ref('tag', 'Whom it heeds. Left out, all that are noticeable.')),
        eyeM: field.number('How high its eye is.', { min: 0, default: 1 }),
        sightM: tunable('How far it sees by day, or into a light.', 10),
        coneDeg: tunable('How wide it sees. Once it is aware, it sees all round.', 100, 360),
        darkMul: tunable('Multiplies how far it sees in full darkness.', 0.3),
        hearingMul: tunable('Multiplies how far it hears.', 1),
        noticeSec: tunable(
          'How long it takes to be sure at the edge of sight. Nearer is quicker.',
          1.2,
        ),
        forgetSec: tunable('How long certainty takes to fade when it senses nothing.', 5),
      },
      state: {
        sus: field.number('Its suspicion, from 0 to 1.'),
        aware: field.bool('True from when its suspicion reaches 1 until that has faded to 0.'),
        sees: field.bool('Whether it saw anyone in the last tick.'),
        hears: field.bool('Whether it heard anyone in the last tick.'),
      },
    },
  },
  systems: {
    perception: { description: 'Lets each watcher look and listen.', phase: 'sense' },
  },
  actions: {
    alert: {
      description: 'Makes a watcher aware of someone at once, and of where they are now.',
      params: {
        target: field.expr('entity', 'The watcher.', { default: 'self' }),
        of: field.expr('entity', 'Whom it learns of.', { default: 'player' }),
      },
    },
    make_noise: {
      description: 'Makes the watchers that hear it suspicious of a point.',
      params: {
        at: field.expr('vec3', 'Where.'),
        radiusM: field.tunable('How far it carries.', { min: 0, default: 8 }),
        by: field.expr('entity', 'Whom they suspect.', { default: 'player' }),
      },
    },
  },
  events: {
    'perception.stirred': { description: 'A calm watcher began to suspect.', fields: pair },
    'perception.noticed': { description: 'A watcher became aware of someone.', fields: pair },
    'perception.forgot': {
      description: 'An aware watcher gave up.',
      fields: { self: pair.self },
    },
  },
  fields: {
    sight: {
      name: 'Sight',
      type: 'scalar',
      unit: '×',
      description:
        'Where a watcher would see the player now, and how much sooner than at the edge of sight it would be sure.',
    },
    noise: {
      name: 'Noise',
      type: 'scalar',
      description:
        'How loud the bodies that are moving now are, from 1 at their feet to 0 out of earshot.',
    },
    footfall: {
      name: 'Footfall',
      type: 'scalar',
      unit: '×',
      description: 'What the ground multiplies the noise of a step by.',
    },
  },
  conditions: {
    noticed: {
      description: 'A watcher noticed this entity.',
      event: 'perception.noticed',
      field: 'target',
    },
    forgot: { description: 'This watcher gave up.', event: 'perception.forgot', field: 'self' },
  },
})
