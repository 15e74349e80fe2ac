import { defineDocument, type LinkedDocument } from '#engine/kit/define-document'
import { field } from '#engine/kit/field'
import { amounts } from '../inventory/amounts'

export const recipe = defineDocument({
  kind: 'Recipe',
  prefix: 'rcp.',
  description: 'Turns items into other items, or into something built.',
  fields: {
    description: field.string('What the player is told of it.', { default: '' }),
    icon: field.optional(
      field.ref('icon', 'Its icon on screens. Left out, that of what it gives.'),
    ),
    order: field.number('Where it comes in the list. Equals go by id.', { default: 0 }),
    when: field.expr('bool', 'The player knows it only while this holds.', {
      default: true,
      scope: { looksOnly: true },
    }),
    station: field.optional(
      field.ref('Archetype', 'What must be near. Left out, it is done by hand.'),
    ),
    stationM: field.number('How near the station must be.', { min: 0, default: 3 }),
    tool: field.optional(
      field.object(
        {
          verb: field.string('The work that the tool must do.'),
          hardness: field.number('Its least hardness.', { min: 0, default: 0 }),
        },
        'A tool that the maker must hold, and keeps. Its edge shortens the time.',
      ),
    ),
    inputs: amounts('Something used up.', 'What it uses up, once it is done.'),
    outputs: amounts('Something made.', 'What it gives.'),
    builds: field.optional(field.ref('Archetype', 'What it puts in the world, before the maker.')),
    replacesStation: field.bool("Whether what it builds takes the station's place instead.", {
      default: false,
    }),
    timeMin: field.number("How long it takes, in minutes of the game's clock.", {
      min: 0,
      default: 0,
    }),
  },
})

export type Recipe = LinkedDocument<typeof recipe>
