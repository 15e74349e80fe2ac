import { field, type Content } from '#engine/kit/field'
import { HIGHEST_LEVEL } from './biome'

export const SIDES = ['north', 'east', 'south', 'west'] as const
export type Side = (typeof SIDES)[number]

export const tiles = (description: string, byDefault: number, min = 0) =>
  field.integer(description, { min, max: 4096, default: byDefault })

export const percent = (description: string, byDefault: number) =>
  field.integer(description, { min: 0, max: 100, default: byDefault })

const within = {
  minTiles: tiles('At least this far.', 0),
  maxTiles: tiles('At most this far.', 4096),
}

const level = (description: string) =>
  field.optional(field.integer(description, { min: 0, max: HIGHEST_LEVEL }))

export const where = field.object(
  {
    grounds: field.list(field.ref('ground', 'A ground.'), 'On one of these. Left out, on any.', {
      key: true,
    }),
    water: field.enum(['dry', 'wading', 'deep', 'any'], 'How wet.', { default: 'dry' }),
    minLevel: level('At this level or above.'),
    maxLevel: level('At this level or below.'),
    shore: field.optional(field.object(within, 'By its distance from any water.')),
    cliff: field.optional(
      field.object(
        { ...within, side: field.enum(['any', 'top', 'foot'], 'Which side.', { default: 'any' }) },
        'By its distance from a cliff.',
      ),
    ),
    beside: field.optional(
      field.object(
        { ground: field.ref('ground', 'A ground.'), ...within },
        'By its distance from a ground, such as that of a trail.',
      ),
    ),
    places: field.list(
      field.object(
        { place: field.ref('place', 'A place that an earlier pass named.'), ...within },
        'A ring round a place.',
      ),
      'By its distance from each of these places.',
      { key: 'place' },
    ),
    patches: field.optional(
      field.object(
        {
          sizeTiles: tiles('About how wide a patch is.', 12, 2),
          percent: percent('About how much of the world they cover.', 50),
          name: field.optional(field.string('Passes that give the same name share their patches.')),
        },
        'In blotches.',
      ),
    ),
    reachableFrom: field.optional(field.ref('place', 'Where a body can walk to from this place.')),
  },
  'Which tiles it may use: those that meet everything here.',
  { default: {} },
)

export type Where = Content<typeof where>
