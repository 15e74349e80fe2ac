import { defineDocument } from '../define-document'
import { field } from '../field'

export const sound = defineDocument({
  kind: 'Sound',
  prefix: 'snd.',
  description: 'A recipe for a sound.',
  fields: {
    builder: field.ref('builder', 'What builds it.'),
    params: field.builderParams('builder', "The builder's parameters."),
    category: field.enum(['sfx', 'ui', 'bed', 'music'], 'Its bus in the mix.', { default: 'sfx' }),
    levelDb: field.number('How loud it plays.', { min: -60, max: 0, default: -12 }),
    variants: field.integer('How many takes to pick among.', { min: 1, max: 8, default: 1 }),
    loop: field.bool('Whether it repeats without a seam.', { default: false }),
  },
})
