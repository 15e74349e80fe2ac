import { field } from '#engine/kit/field'
import { overrides } from './overrides'

const target = field.expr('entity', 'Whom it is done to.', { default: 'self' })
const variable = field.ref('var', 'Which variable.', { use: 'writes' })
const stat = field.ref('stat', 'Which stat.', { use: 'writes' })
const item = field.refOrExpr('Item', 'Which item.')
const count = field.tunable('How many, rounded down.', { min: 0, default: 1 })
const withIndex = { scope: { roots: { index: 'number' } } } as const
const withIt = { scope: { roots: { it: 'entity' } } } as const

export const actions = {
  spawn: {
    description: 'Brings entities into the game. Their ids are `sentry.0`, `sentry.1` and so on.',
    params: {
      arch: field.refOrExpr('Archetype', 'What to spawn.', withIndex),
      count,
      id: field.optional(field.string('An id for it, which no living entity has. For one only.')),
      at: field.optional(
        field.expr('vec3', 'Where. A place or a position brings its scene.', withIndex),
      ),
      facing: field.optional(field.tunable('Which way it faces, in radians.', withIndex)),
      facingDeg: field.optional(
        field.tunable('The same in degrees, as `angle_to` gives.', withIndex),
      ),
      ...overrides(withIndex),
    },
  },
  despawn: {
    description: "Takes an entity out of the game at once. This tick's events can still read it.",
    params: { target },
  },
  set_var: {
    description: 'Sets a variable.',
    params: { var: variable, value: field.valueOfVar('var', 'Its new value.') },
  },
  add_var: {
    description: 'Adds to a variable that holds a number.',
    params: { var: variable, value: field.tunable('How much to add.') },
  },
  set_stat: {
    description: 'Sets a stat, within its range.',
    params: { target, stat, value: field.tunable('Its new value.') },
  },
  add_stat: {
    description: 'Adds to a stat, within its range.',
    params: { target, stat, value: field.tunable('How much to add.') },
  },
  set_value: {
    description: "Sets one of an entity's strings.",
    params: {
      target,
      name: field.ref('value', 'Which value.', { use: 'writes' }),
      value: field.valueOfEntity('name', 'What it becomes.'),
    },
  },
  add_tag: {
    description: 'Gives an entity a tag, which need be in no archetype.',
    params: { target, tag: field.name('tag', 'Which tag.', { many: true, spelling: 'dotted' }) },
  },
  remove_tag: {
    description: "Takes a tag from an entity, even one of its archetype's.",
    params: { target, tag: field.ref('tag', 'Which tag.') },
  },
  emit: {
    description: 'Emits an event, which rules handle later in the same tick.',
    params: {
      event: field.ref('event', 'Which event.', { use: 'emits' }),
      fields: field.eventFields('event', 'An Expr for each of its fields.'),
    },
  },
  give: { description: 'Adds items to what an entity holds.', params: { target, item, count } },
  take: {
    description: 'Takes items from an entity. With too few, it takes none and fails.',
    params: { target, item, count },
  },
  play_cue: {
    description: 'Plays a sound.',
    params: { cue: field.ref('Sound', 'What to play.') },
  },
  show_message: {
    description: 'Tells the player something.',
    params: { text: field.text('The words, in which each `{Expr}` is filled in.') },
  },
  end_game: {
    description: 'Ends the run with this tick. The first outcome stands.',
    params: { outcome: field.enum(['win', 'lose'], 'How it ends.') },
  },
  run_sequence: {
    description: 'Starts a sequence. Its `onRepeat` says what happens if it is running already.',
    params: { sequence: field.ref('sequence', 'Its name.', { use: 'enters' }) },
  },
  cancel_sequence: {
    description: 'Stops every run of a sequence.',
    params: { sequence: field.ref('sequence', 'Its name.') },
  },
  wait_until: {
    description: 'As a step of a sequence, waits until a condition holds. It is read every tick.',
    params: { is: field.expr('bool', 'The condition.') },
  },
  if: {
    description: 'Does one list of actions or the other.',
    params: {
      when: field.expr('bool', 'The condition.'),
      then: field.actions('Done if it holds.'),
      else: field.actions('Done if it does not.'),
    },
  },
  for_each: {
    description: 'Acts for each entity that had a tag when it began and still lives, as `it`.',
    params: {
      tag: field.ref('tag', 'Which entities, in spawn order.'),
      near: field.optional(
        field.expr('vec3', 'Only those within `radiusM` of this, in its scene.'),
      ),
      radiusM: field.optional(field.tunable('How far from `near`, over the ground.', { min: 0 })),
      where: field.optional(field.expr('bool', 'Only those for which this holds.', withIt)),
      do: field.actions('What to do for each.', withIt),
    },
  },
} as const
