import { field, type ContentOf } from '#engine/kit/field'
import { HIGHEST_LEVEL } from './biome'
import { percent, SIDES, tiles, where } from './where'

const levels = (description: string, byDefault: number, min = 0) =>
  field.integer(description, { min, max: HIGHEST_LEVEL, default: byDefault })
const side = (description: string) => field.enum(SIDES, description, { default: 'north' })
const ground = (description: string) => field.ref('ground', description)
const spacingTiles = tiles('The least distance between two of them.', 1, 1)

export const passes = {
  height: {
    description: 'Raises the land into rolling hills. Several of these add up.',
    params: {
      baseLevels: levels('Added everywhere.', 0),
      hillLevels: levels('Added at the top of the highest hills.', 4),
      hillTiles: tiles('About how far apart the hills are.', 32, 2),
      octaves: field.integer('Layers of ever finer detail.', { min: 1, max: 6, default: 3 }),
      tiltLevels: levels('Added at one edge of the world, and less the further from it.', 0),
      tiltTo: side('The edge that the tilt raises.'),
    },
  },
  sea: {
    description:
      'Sinks the land under sea level along some edges, behind a coast of bays and capes.',
    params: {
      sides: field.list(
        field.enum(SIDES, 'An edge.'),
        'Where the sea is. All four make an island.',
        {
          key: true,
          minItems: 1,
          default: [...SIDES],
        },
      ),
      marginTiles: tiles('The least width of sea.', 6),
      bayTiles: tiles('How much further in the deepest bays reach.', 20),
      baySpacingTiles: tiles('About how far apart the bays are.', 40, 2),
      shelfTiles: tiles('How far out the bed drops by each level.', 3, 1),
      slopeTiles: tiles('How far inland the land takes to rise to its own height.', 12, 1),
    },
  },
  cliff_band: {
    description: 'Lifts one side of the world above the other, along a wandering line of cliffs.',
    params: {
      side: side('The side that is lifted.'),
      atPercent: percent('How far the line is from that edge, as a share of the world.', 40),
      wanderTiles: tiles('How far the line strays.', 12),
      riseLevels: levels('How high the cliffs are.', 4, 1),
      gaps: field.integer('How many slopes lead up through them.', { min: 0, max: 64, default: 2 }),
      gapTiles: tiles('How wide each slope is.', 5, 1),
    },
  },
  terraces: {
    description:
      'Flattens the land into broad shelves with clean edges, and leaves cliffs as they are.',
    params: {
      riseLevels: levels('The levels from one shelf to the next.', 1, 1),
      smoothing: field.integer('How many times to rub out spurs and specks.', {
        min: 0,
        max: 8,
        default: 2,
      }),
    },
  },
  tarn: {
    description: 'Digs a lake with a level bank, at the height of the land where it lies.',
    params: {
      place: field.optional(field.name('place', 'Names a spot on its bank.', { many: true })),
      radiusTiles: field.integer('About how far it spreads.', { min: 2, max: 256, default: 8 }),
      depthLevels: levels('How deep its middle is.', 3, 1),
      bank: field.optional(ground('The ground of its bed and bank.')),
      where,
    },
  },
  beach: {
    description: 'Lays a ground along the sea, and under it, wherever the coast is low.',
    params: {
      ground: ground('What the beach is made of.'),
      widthTiles: tiles('How far inland it reaches at its widest.', 8, 1),
      riseLevels: levels('How far above the sea it reaches.', 1),
    },
  },
  ground: {
    description: 'Lays a ground: heath in patches, rock along cliffs, mud round a place.',
    params: { ground: ground('What to lay.'), where },
  },
  place: {
    description:
      'Names a spot, for other passes, the player, rules and tours. No prop is put on it.',
    params: {
      place: field.name('place', 'Its name.', { many: true }),
      prefer: field.enum(
        ['any', 'high', 'low', 'middle', ...SIDES],
        'Which of the tiles to take.',
        {
          default: 'any',
        },
      ),
      clearTiles: field.integer('The radius round it that has no water, cliff or prop.', {
        min: 0,
        max: 64,
        default: 2,
      }),
      where,
    },
  },
  trail: {
    description:
      'Makes sure that a body can walk between two places, cutting a slope or a ford if it must.',
    params: {
      from: field.ref('place', 'Where it starts.'),
      to: field.ref('place', 'Where it ends.'),
      ground: field.optional(ground('Laid along it.')),
      over: field.list(ground('A ground.'), 'The grounds that it is laid over. Left out, all.', {
        key: true,
      }),
    },
  },
  scatter: {
    description: 'Puts props about. It never shuts a way that was open.',
    params: {
      prop: field.ref('prop', 'Which kind.'),
      perMille: field.integer('How many on each thousand tiles that suit.', {
        min: 0,
        max: 1000,
        default: 0,
      }),
      count: field.integer('How many more. The world cannot be made without room for these.', {
        min: 0,
        default: 0,
      }),
      spacingTiles,
      where,
    },
  },
  spawns: {
    description: 'Puts entities in the world as a game starts.',
    params: {
      arch: field.ref('Archetype', 'What they are.'),
      count: field.integer('How many.', { min: 0, max: 100_000, default: 1 }),
      at: field.optional(field.ref('place', 'Puts them all on this place, and ignores `where`.')),
      spacingTiles,
      where,
    },
  },
} as const

export type PassParams<Id extends keyof typeof passes> = ContentOf<(typeof passes)[Id]['params']>
