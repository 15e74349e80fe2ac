import { defineDocument } from '#engine/kit/define-document'
import { field } from '#engine/kit/field'

const scope = { looksOnly: true, roots: { self: 'entity' } } as const

export const beam = defineDocument({
  kind: 'Beam',
  prefix: 'beam.',
  scope,
  description:
    'A ray of light from a body. It only looks: it touches nothing, and nothing stops it.',
  fields: {
    from: field.ref('Archetype', 'The entities that give it off, each as `self`.'),
    power: field.tunable('How strong it is now, from 0 to 1.', { min: 0, default: 1 }),
    threshold: field.number('It is off while its power is less than this.', { min: 0, default: 0 }),
    toward: field.optional(
      field.expr('vec3', 'A point to end at. Left out, it goes the way that the body faces.'),
    ),
    lengthM: field.tunable('How far it reaches at most.', { min: 0, default: 6 }),
    radiusM: field.tunable('Half its thickness.', { min: 0, default: 0.15 }),
    heightM: field.number('How far above the feet it runs.', { default: 0.9 }),
    color: field.color('Its colour.', { default: '#7fe3ff' }),
  },
})

export const aim = defineDocument({
  kind: 'Aim',
  prefix: 'aim.',
  scope,
  description: 'A marker on the ground where the player, as `self`, faces. It steers nothing.',
  fields: {
    when: field.expr('bool', 'Whether it shows. Of several that do, the first by id is drawn.', {
      default: true,
    }),
    target: field.optional(field.expr('entity', 'It lies as far away as this entity is.')),
    minDistanceM: field.tunable('It lies no nearer than this.', { min: 0, default: 3 }),
    radiusM: field.number('How large it is.', { min: 0.05, default: 0.3 }),
    color: field.color('Its colour.', { default: '#fff6df' }),
  },
})
