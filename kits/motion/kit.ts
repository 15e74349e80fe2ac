import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import { entity } from '../core/arguments'
import move from '../move/kit'

const pair = {
  self: field.entity('The body that feels it.'),
  other: field.entity('The body that it feels.'),
}

export default defineKit({
  id: 'kit.motion',
  name: 'Motion and touch',
  version: '1.0.0',
  description:
    'Things that go by themselves, and bodies that feel each other: shots, crowds, pick-ups and plates.',
  requires: [move],
  components: {
    motion: {
      description: 'Carries it straight on, or towards something. It seeks no path.',
      params: {
        speedMps: field.tunable('How fast. Read each tick.', { min: 0, default: 0 }),
        toward: field.optional(
          field.pointOrEntity(
            'What it makes for, read each tick. Left out, or with nobody, it goes the way that it faces.',
          ),
        ),
        lifeSec: field.optional(
          field.tunable('How long before it is despawned. Read once, at spawn.', { min: 0 }),
        ),
        atWall: field.optional(
          field.enum(
            ['stop', 'bounce', 'slide', 'pass'],
            'What it does at a wall. Left out, a solid body slides and any other stops.',
          ),
        ),
      },
      state: {
        speedMps: field.number('How fast it went in the last tick.'),
        travelledM: field.number('How far it has gone in all.'),
        blocked: field.bool('Whether it met a wall in the last tick.'),
        endsAt: field.integer('The tick at which its life ends, or -1.', { default: -1 }),
      },
    },
    touch: {
      description: 'Says whom its `body` feels. Without this, it feels any of another archetype.',
      params: {
        with: field.list(
          field.ref('tag', 'A tag.'),
          'It feels the bodies that have one of these. With none it feels nobody, and is still felt.',
          { key: true },
        ),
      },
    },
  },
  entityState: {
    touching: field.list(field.integer('A serial number.'), 'The bodies that it feels now.'),
  },
  systems: {
    touch_start: {
      description: 'Notes where each body is before anything moves.',
      phase: 'move',
      provides: ['intent'],
    },
    motion: { description: 'Moves all that has `motion`.', phase: 'move', after: ['move'] },
    touch: {
      description: 'Finds the bodies that met or parted on their way.',
      phase: 'move',
      after: ['motion'],
    },
  },
  events: {
    'touch.enter': {
      description: 'A body met one that it feels. Both are alive as this is emitted.',
      fields: pair,
    },
    'touch.exit': {
      description: 'A body parted from one that it felt, or that one was despawned.',
      fields: pair,
    },
    'touch.wall': {
      description: 'Something with `motion` met a wall, a cliff, a prop or the edge of the world.',
      fields: { self: field.entity('What met it.') },
    },
  },
  functions: {
    touching: {
      description: 'Whether either of two bodies feels the other now.',
      args: [entity('a'), entity('b')],
      returns: 'bool',
    },
    count_touching: {
      description: 'How many bodies with a tag a body feels now.',
      args: [entity('e'), ['tag', field.ref('tag', 'A tag.')]],
      returns: 'number',
    },
  },
  conditions: {
    touched: {
      description: 'Something began to feel the entity with this id.',
      event: 'touch.enter',
      field: 'other',
    },
  },
})
