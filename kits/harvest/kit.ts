import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import clock from '../clock/kit'
import inventory from '../inventory/kit'

export default defineKit({
  id: 'kit.harvest',
  name: 'Harvest',
  version: '1.0.0',
  description: 'Lets the player take items from the props that a Biome gives a `take`.',
  requires: [inventory, clock],
  events: {
    'harvest.taken': {
      description: 'The player took one stage from a prop.',
      fields: {
        self: field.entity('Who took it.'),
        prop: field.ref('prop', 'The kind of prop.'),
        verb: field.string('The work that it was.'),
        at: field.vec3('Where the prop stands.'),
        left: field.integer('How many stages it has left.'),
      },
    },
  },
  conditions: {
    taken: {
      description: 'The player took from a prop of this kind.',
      event: 'harvest.taken',
      field: 'prop',
    },
  },
  tourVerbs: {
    gather: {
      description:
        'Goes from one prop of a kind to the next, taking from each, until a condition holds. It fails if a take is refused or none is left.',
      forms: ['{prop} until {condition}'],
      args: {
        prop: field.ref('prop', 'The kind of prop.'),
        condition: { type: 'condition', description: 'When to stop.' },
      },
    },
  },
})
