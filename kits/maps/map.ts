import { LIMITS } from '#engine/base/limits'
import { defineDocument, type DocumentOf, type LinkedDocument } from '#engine/kit/define-document'
import { field } from '#engine/kit/field'
import { overrides } from '../core/overrides'
import { SIDES } from '../world_tiles/where'

export const DEEPEST_WATER = 8
export const HIGHEST_WALL = 16

const pair = { minItems: 2, maxItems: 2 }
const withSelf = { roots: { self: 'entity' } } as const

const tile = (description: string) =>
  field.list(field.integer('Tiles, counted from 0.', { min: 0 }), description, pair)

const spot = (description: string) =>
  field.list(
    field.number('Tiles, counted from 0. A whole number is the middle of a tile.', { min: -0.5 }),
    description,
    pair,
  )

const rows = (description: string, minItems: number) =>
  field.list(field.string('One row, from west to east.'), description, {
    minItems,
    maxItems: LIMITS.worldSideTiles,
  })

const meaning = field.object(
  {
    ground: field.optional(field.ref('ground', "Its ground. Left out, the Biome's first.")),
    prop: field.optional(field.ref('prop', 'What stands on it.')),
    facingDeg: field.optional(
      field.integer(
        'Which way its prop faces: 0 is east, and 90 south. It then fills its tiles, as a house or a fence does. Left out, it is round, and each is turned and sized a little differently.',
        { min: 0, max: 359 },
      ),
    ),
    water: field.integer('How many levels of water lie over it.', {
      min: 0,
      max: DEEPEST_WATER,
      default: 0,
    }),
    wall: field.integer('Makes it a wall of its ground, so many levels high.', {
      min: 0,
      max: HIGHEST_WALL,
      default: 0,
    }),
  },
  'What a character stands for.',
)

const entity = field.object(
  {
    id: field.name('entity', "Its id in the game, as in `entity('ID')` and `goto ID`.", {
      spelling: 'dotted',
    }),
    arch: field.ref('Archetype', 'What it is.'),
    at: spot('Its column and row.'),
    facingDeg: field.number('Which way it faces: 0 is east, and 90 south.', { default: 90 }),
    ...overrides(),
    route: field.list(
      spot('A column and a row.'),
      'Stops that it walks round and round. With a state machine, it does so in the task `patrol`.',
    ),
  },
  'An entity that a new game starts with.',
)

const place = field.object(
  {
    id: field.name('place', "Its name, as in `place('ID')` and `goto place:ID`.", { many: true }),
    at: tile('Its column and row.'),
  },
  'A named tile.',
)

const area = field.object(
  {
    id: field.name('area', 'What events, Exprs and tours call it.'),
    at: tile('The column and row of its north-west tile.'),
    sizeTiles: field.list(field.integer('Tiles.', { min: 1 }), 'Its width, then its depth.', {
      ...pair,
      default: [1, 1],
    }),
    for: field.optional(field.ref('tag', 'Only bodies with this tag count. Left out, all do.')),
    onEnter: field.actions('Done as a body comes in, with that body as `self`.', {
      scope: { ...withSelf, ownStream: true },
    }),
    onExit: field.actions('Done as a body goes out, or is despawned inside.', {
      scope: { ...withSelf, ownStream: true },
    }),
  },
  'A rectangle that reports each body that enters or leaves it.',
)

const door = field.object(
  {
    id: field.name('door', 'What other doors, events and tours call it.'),
    at: tile('Its column and row. Of a wide one, those of its west or north end.'),
    facing: field.enum(
      SIDES,
      'The side from which one walks into it, and on which one comes out.',
      {
        default: 'south',
      },
    ),
    widthTiles: field.integer('How wide it is.', { min: 1, default: 1 }),
    to: field.optional(
      field.ref('door', 'The door that one comes out of. Left out, one only arrives by this.'),
    ),
    arch: field.optional(
      field.ref('Archetype', 'An entity that stands for it, `door.ID`, to see, click and use.'),
    ),
    hint: field.text('What using that entity does.', { default: 'Go through', scope: withSelf }),
    key: field.optional(field.ref('Item', 'It is locked until a body that holds this tries it.')),
    spendsKey: field.bool('Whether unlocking it uses the key up.', { default: true }),
    when: field.expr('bool', 'It lets `self` through only while this holds.', {
      default: true,
      scope: { ...withSelf, looksOnly: true },
    }),
    otherwise: field.text('What the player is told when it will not open.', {
      default: 'It is locked.',
      scope: withSelf,
    }),
  },
  'A tile that takes whoever walks into it to another door, in any scene.',
)

export const map = defineDocument({
  kind: 'Map',
  prefix: 'map.',
  role: 'scene',
  stampedAs: 'maps',
  description:
    'A place made by hand: a scene of its own, or a part that a `stamp` pass lays over a generated world.',
  fields: {
    biome: field.ref('Biome', 'What it is made of.'),
    interior: field.optional(
      field.object(
        {
          darkness: field.number('How dark it is, from 0 to 1, at any hour.', {
            min: 0,
            max: 1,
            default: 0,
          }),
        },
        'Puts it indoors, where the sky and its night do not reach.',
      ),
    ),
    legend: field.map(field.string('One character.'), meaning, 'What each character stands for.'),
    tiles: rows(
      'Its rows from north to south, a character for each tile. A space is no tile at all.',
      1,
    ),
    heights: rows(
      'The level of each tile, as `0` to `9` and then `a` to `z`. Left out, it is all at 0.',
      0,
    ),
    entities: field.list(entity, 'Who and what is in it.', { key: 'id' }),
    places: field.list(place, 'Its named tiles.', { key: 'id' }),
    areas: field.list(area, 'Its trigger areas.', { key: 'id' }),
    doors: field.list(door, 'Its ways in and out.', { key: 'id' }),
  },
})

export type TileMap = DocumentOf<typeof map>
export type LinkedMap = LinkedDocument<typeof map>
export type Meaning = TileMap['legend'][string]
