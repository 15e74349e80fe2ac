import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import { paintFields, partsParams, variantsField } from './parts'

const metres = (description: string, byDefault: number) =>
  field.number(description, { min: 0.01, max: 100, default: byDefault })

export default defineKit({
  id: 'kit.actors',
  name: 'Actors',
  version: '1.0.0',
  description: 'Builds Models from their recipes, and draws each entity as its Model in its pose.',
  builders: {
    'mesh.parts': {
      description: 'Anything made of simple solids, with joints and poses if it moves.',
      makes: 'Model',
      version: 1,
      params: partsParams,
    },
    'mesh.tree': {
      description: 'A tree, bent toward +X by the wind.',
      makes: 'Model',
      version: 1,
      params: {
        crown: field.enum(['tiers', 'clumps'], 'Tiers like a pine, or clumps like an oak.', {
          default: 'tiers',
        }),
        heightM: metres('How tall it is.', 4),
        spreadM: metres('How far the crown reaches from the trunk.', 1.1),
        count: field.integer('How many tiers or clumps.', { min: 1, max: 12, default: 4 }),
        leanM: field.number('How far its top is blown over.', { min: 0, default: 0 }),
        trunk: field.object(paintFields, 'The trunk.'),
        leaves: field.object(paintFields, 'The crown.'),
        tips: field.optional(field.object(paintFields, 'The top of the crown, if it differs.')),
        variants: variantsField,
      },
    },
    'mesh.rock': {
      description: 'A rock, with smaller ones round it.',
      makes: 'Model',
      version: 1,
      params: {
        widthM: metres('How wide the largest is.', 1),
        heightM: metres('How tall the largest is.', 0.8),
        count: field.integer('How many there are.', { min: 1, max: 12, default: 1 }),
        stone: field.object(paintFields, 'The stone.'),
        cap: field.optional(field.object(paintFields, 'What lies on top, such as moss or snow.')),
        variants: variantsField,
      },
    },
  },
})
