import { NAME_TYPES } from '../columns'
import { defineDocument } from '../define-document'
import { field } from '../field'
import type { ScopeChange } from '../field-shape'

const described = field.string('What it is for.', { default: '' })

const tag = field.name('tag', 'A tag.', { many: true, spelling: 'dotted' })

export const startingValues = (options?: { scope: ScopeChange }) =>
  field.map(
    field.ref('value', 'Which value.', { use: 'writes' }),
    field.valueOfEntity(true, 'Where it starts, as in `"\'gate_a\'"` or `"other.id"`.'),
    'Values to set.',
    options,
  )

export const stats = defineDocument({
  kind: 'Stats',
  prefix: 'stats.',
  description:
    "The numbers and strings that every entity has, and the game's variables. All of these count together.",
  fields: {
    stats: field.list(
      field.object(
        {
          id: field.name('stat', 'Read in an Expr as `self.ID`.'),
          description: described,
          min: field.optional(field.number('It never goes below this.')),
          max: field.optional(field.number('It never goes above this.')),
          default: field.number('Where it starts, unless the archetype says.', { default: 0 }),
        },
        'A stat.',
      ),
      'Numbers that every entity has.',
      { key: 'id' },
    ),
    values: field.list(
      field.object(
        {
          id: field.name('value', 'Read in an Expr as `self.ID`.'),
          description: described,
          type: field.enum(['string', ...NAME_TYPES], 'Any text, or a name of that kind.', {
            default: 'string',
          }),
        },
        'A value.',
      ),
      "Strings that every entity has, such as its owner's id. Each is '' until it is set.",
      { key: 'id' },
    ),
    vars: field.list(
      field.object(
        {
          id: field.name('var', 'Read in an Expr as `var.ID`.'),
          description: described,
          default: field.scalar('Where it starts, which also fixes its type.'),
          keep: field.bool('Whether it outlives a game and a load, as a high score does.', {
            default: false,
          }),
        },
        'A variable.',
      ),
      'Values of the whole game.',
      { key: 'id' },
    ),
  },
})

export const tuning = defineDocument({
  kind: 'Tuning',
  prefix: 'tune.',
  description: 'Named numbers to balance a game with. All of these count together.',
  fields: {
    knobs: field.list(
      field.object(
        {
          id: field.name('knob', 'Read in an Expr as `tune.ID`.'),
          value: field.number('What it is set to.', { rangeBeside: true }),
          min: field.optional(field.number('The least that makes sense.')),
          max: field.optional(field.number('The most that makes sense.')),
          why: field.string('What turning it does to the game.', { default: '' }),
        },
        'A knob.',
      ),
      'The knobs.',
      { key: 'id' },
    ),
  },
})

export const archetype = defineDocument({
  kind: 'Archetype',
  prefix: 'arch.',
  description: 'A kind of entity: its tags, its stats and the components that make it act.',
  fields: {
    extends: field.optional(
      field.ref('Archetype', 'Another to start from. Keyed lists merge by key, field by field.'),
    ),
    tags: field.list(tag, 'What rules find it by.', {
      key: true,
    }),
    stats: field.list(
      field.object(
        {
          stat: field.ref('stat', 'Which stat.'),
          base: field.tunable('Where it starts. Read once, at spawn.'),
          max: field.optional(
            field.tunable("A ceiling under the stat's own. Read once, at spawn."),
          ),
        },
        'A starting stat.',
      ),
      'The stats that do not start at their default.',
      { key: 'stat' },
    ),
    values: startingValues({ scope: { roots: { self: 'entity' } } }),
    holds: field.list(
      field.object(
        {
          item: field.ref('Item', 'Which item.'),
          count: field.integer('How many.', { min: 1, default: 1 }),
        },
        'Something held.',
      ),
      'What it holds when it is spawned.',
      { key: 'item' },
    ),
    components: field.components('What it can do.'),
    model: field.optional(field.ref('Model', 'How it looks.')),
    sprite: field.optional(
      field.ref('SpriteSheet', 'How it looks in a flat game, in place of its Model.'),
    ),
    cues: field.list(
      field.object(
        {
          on: field.ref('event', 'An event whose `self` is this entity.'),
          cue: field.ref('Sound', 'What to play.'),
        },
        'A cue.',
      ),
      'Sounds that it makes.',
      { key: 'on' },
    ),
  },
})

export const item = defineDocument({
  kind: 'Item',
  prefix: 'item.',
  description: 'Something that an entity can hold.',
  fields: {
    description: field.string('What the player is told of it.', { default: '' }),
    bulk: field.number('How much room one takes.', { min: 0, default: 1 }),
    stack: field.optional(field.integer('The most that one body carries.', { min: 1 })),
    tags: field.list(tag, 'What sort of thing it is.', {
      key: true,
    }),
    tool: field.optional(
      field.object(
        {
          verb: field.string('The work that it does, such as `cut`.'),
          hardness: field.number('The hardest thing that it works.', { min: 0, default: 1 }),
          edge: field.number('How much faster it makes the work.', { min: 0.01, default: 1 }),
        },
        'Makes it a tool.',
      ),
    ),
    model: field.optional(field.ref('Model', 'How it looks.')),
    icon: field.optional(field.ref('icon', 'Its picture on screens.')),
  },
})
