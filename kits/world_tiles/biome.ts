import { defineDocument, type DocumentOf } from '#engine/kit/define-document'
import { field } from '#engine/kit/field'
import { groundLook, waterLook } from './biome-look'

export const HIGHEST_LEVEL = 63

const walk = (speedMul: number, noise: number) =>
  field.object(
    {
      speedMul: field.number('Multiplies the speed of a body on it.', {
        min: 0.1,
        max: 4,
        default: speedMul,
      }),
      noise: field.number('Multiplies how far footsteps on it carry.', { min: 0, default: noise }),
    },
    'What it is like to cross.',
    { default: {} },
  )

const ground = field.object(
  {
    id: field.name('ground', 'What passes and Exprs call it.', { many: true }),
    walk: walk(1, 1),
    look: field.optional(groundLook),
  },
  'A kind of ground.',
)

const take = field.object(
  {
    verb: field.string('The work, such as `gather` or `cut`. A tool with this verb speeds it up.'),
    hardness: field.number('The hardness of tool that it needs. At 0, bare hands will do.', {
      min: 0,
      default: 0,
    }),
    minutes: field.number("How long one take lasts, by the game's clock.", { min: 0, default: 0 }),
    yields: field.list(
      field.object(
        {
          item: field.ref('Item', 'Which item.'),
          count: field.integer('How many.', { min: 1, default: 1 }),
        },
        'Something that a take gives.',
      ),
      'What each take gives.',
      { key: 'item' },
    ),
  },
  'Lets it be harvested.',
)

const prop = field.object(
  {
    id: field.name('prop', 'What passes call it. In a tour it is `prop:ID`.', { many: true }),
    name: field.optional(field.string('What the player is told that it is. Left out, its id.')),
    model: field.optional(field.ref('Model', 'How it looks.')),
    stages: field.integer('How many takes it gives before it is gone.', {
      min: 1,
      max: 255,
      default: 1,
    }),
    blocksBody: field.bool('Whether bodies must go round it.', { default: false }),
    radiusM: field.number('How far it spreads.', { min: 0.1, max: 4, default: 0.35 }),
    heightM: field.number('How tall it is. What blocks bodies blocks sight up to here.', {
      min: 0,
      default: 0.5,
    }),
    cover: field.number('How well it hides a body in it or beside it, from 0 to 1.', {
      min: 0,
      max: 1,
      default: 0,
    }),
    take: field.optional(take),
    spent: field.optional(
      field.object(
        {
          model: field.optional(field.ref('Model', 'How it looks.')),
          blocksBody: field.bool('Whether it still blocks bodies.', { default: false }),
        },
        'What stays when the last stage is taken, such as a stump. Left out, nothing does.',
      ),
    ),
  },
  'A kind of thing that stands in the world without being an entity.',
)

const water = field.object(
  {
    level: field.integer('Sea level: all ground below it is under water.', {
      min: 0,
      max: HIGHEST_LEVEL,
      default: 0,
    }),
    wadeLevels: field.integer('The deepest water that a body enters.', { min: 0, default: 1 }),
    walk: walk(0.55, 1.5),
    ...waterLook,
  },
  'The sea, and the lakes above it.',
  { default: {} },
)

export const biome = defineDocument({
  kind: 'Biome',
  prefix: 'biome.',
  stampedAs: 'biomes',
  description: 'What a world is made of: its grounds, its props and its water.',
  fields: {
    levelHeightM: field.number('The height of one level.', { min: 0.05, max: 4, default: 0.5 }),
    stepLevels: field.integer('The most levels that a body steps up or down. More is a cliff.', {
      min: 1,
      default: 1,
    }),
    grounds: field.list(ground, 'The grounds. The first lies wherever no pass lays another.', {
      key: 'id',
      minItems: 1,
      maxItems: 255,
    }),
    props: field.list(prop, 'The kinds of prop.', { key: 'id', maxItems: 255 }),
    water,
  },
})

export type Biome = DocumentOf<typeof biome>
export type PropKind = Biome['props'][number]
