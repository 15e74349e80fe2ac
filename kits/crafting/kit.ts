import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import clock from '../clock/kit'
import inventory from '../inventory/kit'
import { recipe } from './recipe'

const which = field.ref('Recipe', 'Which recipe.')

export default defineKit({
  id: 'kit.crafting',
  name: 'Crafting',
  version: '1.0.0',
  description: 'Recipes that make items and build things, by hand or at a station, and take time.',
  requires: [inventory, clock],
  documents: [recipe],
  commands: { make: { description: 'Begins a recipe.', args: { recipe: which } } },
  functions: {
    can_make: {
      description: 'Whether the player could begin a recipe now.',
      args: [['recipe', which]],
      returns: 'bool',
    },
  },
  lists: { recipes: { description: 'The recipes that the player knows. Choosing one makes it.' } },
  events: {
    'crafting.made': {
      description: 'The player finished a recipe.',
      fields: {
        self: field.entity('The maker.'),
        recipe: which,
        station: field.entity('Where it was made, if at a station.'),
        built: field.entity('What it built, if anything.'),
      },
    },
  },
  conditions: {
    made: {
      description: 'The player finished this recipe.',
      event: 'crafting.made',
      field: 'recipe',
    },
  },
  tourVerbs: {
    make: {
      description: 'Makes a recipe and waits until it is done. It fails if refused or interrupted.',
      forms: ['{recipe}'],
      args: { recipe: which },
    },
  },
})
