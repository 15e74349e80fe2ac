import { field, type ContentOf } from '#engine/kit/field'

const hz = { min: 10, max: 14_000 }
const share = (description: string, fallback: number) =>
  field.number(description, { min: 0, max: 1, default: fallback })
const seconds = (description: string, fallback: number) =>
  field.number(description, { min: 0, max: 4, default: fallback })

const source = {
  wave: field.enum(['sine', 'triangle', 'saw', 'square', 'noise'], 'What it is made of.', {
    default: 'sine',
  }),
  pitchHz: field.number('Its pitch. Noise has none.', { ...hz, default: 440 }),
  gain: share('How loud it is beside the other layers.', 1),
  grainsPerSec: field.number('Breaks it into this many crackles a second. 0 leaves it smooth.', {
    min: 0,
    max: 2000,
    default: 0,
  }),
  filter: field.optional(
    field.object(
      {
        pass: field.enum(['low', 'band', 'high'], 'What it lets through.', { default: 'low' }),
        cutoffHz: field.number('Where it cuts.', hz),
        toHz: field.optional(
          field.number("Where that moves to: by the end, or at a swell's crest.", hz),
        ),
        resonance: field.number('How much it rings there.', { min: 0.3, max: 40, default: 0.7 }),
      },
      'Shapes its tone.',
    ),
  ),
}

const voice = {
  ...source,
  toHz: field.optional(field.number('The pitch that it glides to.', hz)),
  vibratoHz: field.number('How fast its pitch wavers.', { min: 0, max: 400, default: 0 }),
  vibrato: share('How far its pitch wavers.', 0.03),
  attackSec: seconds('How long it takes to rise.', 0.003),
  holdSec: seconds('How long it stays at its loudest.', 0),
  decaySec: seconds('How long it takes to die away.', 0.2),
}

const layer = {
  ...voice,
  atSec: field.number('When it begins.', { min: 0, max: 30, default: 0 }),
  times: field.integer('How often it sounds.', { min: 1, max: 8, default: 1 }),
  everySec: seconds('From the start of one time to the next.', 0.1),
}

const drone = {
  ...source,
  swells: field.integer('How often it rises and falls in one loop.', {
    min: 0,
    max: 240,
    default: 0,
  }),
  depth: share('How far it falls between crests.', 0.6),
  crestAt: share('Where the crest lies in a swell, which rises over one part in three.', 0),
}

const finish = {
  vary: share('How far the pitch of a variant may stray.', 0.08),
  room: share('How much it echoes.', 0),
}

const layers = (description: string, minItems: number) =>
  field.list(field.object(layer, 'A layer.'), description, { minItems, maxItems: 12 })

export const sfx = { ...voice, ...finish }
export const layered = { layers: layers('What sounds, and when.', 1), ...finish }
export const bed = {
  lengthSec: field.number('How long one loop is.', { min: 0.25, max: 30, default: 8 }),
  drones: field.list(field.object(drone, 'A drone.'), 'What sounds all the time.', {
    minItems: 1,
    maxItems: 8,
  }),
  calls: layers('What sounds now and then, such as a bird.', 0),
}

export type Source = ContentOf<typeof source>
export type Voice = ContentOf<typeof voice>
export type Layer = ContentOf<typeof layer>
export type Drone = ContentOf<typeof drone>
export type Sfx = ContentOf<typeof sfx>
export type Layered = ContentOf<typeof layered>
export type Bed = ContentOf<typeof bed>
