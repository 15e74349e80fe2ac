import { defineDocument, type DocumentOf } from '#engine/kit/define-document'
import { field, type Content } from '#engine/kit/field'

const seconds = (byDefault: number) =>
  field.number('How long it lasts.', { min: 0.01, max: 10, default: byDefault })

const spray = field.object(
  {
    id: field.name('.spray', 'Names it.'),
    count: field.integer('How many there are at once.', { min: 1, max: 200, default: 8 }),
    color: field.color('Their colour.'),
    endColor: field.optional(field.color('The colour that they turn.')),
    look: field.enum(['chip', 'spark', 'puff'], 'A chip is solid, a spark glows, a puff swells.', {
      default: 'chip',
    }),
    sizeM: field.number('How wide each is.', { min: 0.01, default: 0.12 }),
    lifeSec: seconds(0.5),
    heightM: field.number('How far above the feet they start.', { default: 0.5 }),
    outMps: field.number('How fast they fly outward.', { min: 0, default: 2 }),
    upMps: field.number('How fast they fly upward.', { default: 2 }),
    windMps: field.number('How fast they drift along +X.', { default: 0 }),
    gravityMps2: field.number('How hard they fall.', { default: 9 }),
  },
  'A spray of particles.',
)

const sprays = field.list(spray, 'Sprays of particles.', { key: 'id' })

export const effect = defineDocument({
  kind: 'Effect',
  prefix: 'fx.',
  scope: { looksOnly: true },
  description: 'What an event looks like. It changes the picture and never the game.',
  fields: {
    on: field.ref('event', 'The event that sets it off.'),
    match: field.map(
      field.string('A field of the event.', { ofEventIn: 'on' }),
      field.scalar('What it must hold. For an entity, its id or its archetype.'),
      'Narrows it to some of those events.',
    ),
    at: field.string(
      "The event's field that says where: an entity or a point. `camera` is the body that the camera follows.",
      {
        default: 'self',
        ofEventIn: 'on',
      },
    ),
    shake: field.optional(
      field.object(
        {
          sizeM: field.number('How far the picture moves.', { min: 0, default: 0.12 }),
          lastsSec: seconds(0.25),
        },
        'Shakes the camera, if the place is in view.',
      ),
    ),
    squash: field.optional(
      field.object(
        {
          by: field.number('The share of its height that it loses. Below 0 it stretches.', {
            min: -0.9,
            max: 0.9,
            default: 0.2,
          }),
          lastsSec: seconds(0.25),
        },
        'Squashes the entity, which springs back.',
      ),
    ),
    flash: field.optional(
      field.object(
        { color: field.color('The colour.', { default: '#ffffff' }), lastsSec: seconds(0.15) },
        'Floods the entity with a colour, which fades.',
      ),
    ),
    particles: sprays,
  },
})

export const emitter = defineDocument({
  kind: 'Emitter',
  prefix: 'emit.',
  scope: { looksOnly: true },
  description: 'Particles that never stop, such as the smoke of a fire.',
  fields: {
    from: field.ref('Archetype', 'The entities that give them off.'),
    whileLit: field.bool('Only while the entity gives light.', { default: false }),
    particles: sprays,
  },
})

export type Effect = DocumentOf<typeof effect>
export type Emitter = DocumentOf<typeof emitter>
export type Spray = Content<typeof spray>
