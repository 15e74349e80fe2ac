import { field } from '#engine/kit/field'
import { point, tag } from './arguments'

const radiusM = ['radiusM', field.number('Metres over the ground.')] as const

/** What finds entities, and the way to them. */
export const findingFunctions = {
  nearest: {
    description:
      'The living entity with a tag that is nearest a point, or `nobody`. Of equals, the eldest.',
    args: [tag, point('p'), radiusM],
    returns: 'entity',
  },
  nearest_other: {
    description: 'The living entity with a tag that is nearest an entity, bar itself, or `nobody`.',
    args: [tag, ['e', field.entity('An entity.')], radiusM],
    returns: 'entity',
  },
  count_near: {
    description: 'How many living entities with a tag are within a distance over the ground.',
    args: [tag, point('p'), radiusM],
    returns: 'number',
  },
  middle_of: {
    description:
      'The mean position of those with a tag within a distance. With none, the point itself.',
    args: [tag, point('p'), radiusM],
    returns: 'vec3',
  },
  bearing: {
    description:
      'How far an entity must turn to face a point, from -180 to 180 degrees. Clockwise is more than 0.',
    args: [['e', field.entity('An entity.')], point('p')],
    returns: 'number',
  },
  dir: {
    description: 'One metre along the ground. 0 degrees is east, and 90 south.',
    args: [['deg', field.number('Degrees.')]],
    returns: 'vec3',
  },
  angle_to: {
    description: 'The way from one entity or point to another, in degrees from -180 to 180.',
    args: [point('a'), point('b')],
    returns: 'number',
  },
} as const
