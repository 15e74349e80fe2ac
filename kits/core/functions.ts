import { field } from '#engine/kit/field'
import { entity, number, point, tag } from './arguments'

const id = ['id', field.string("An entity's id.")] as const

const ofOneNumber = (description: string) =>
  ({ description, args: [number('x')], returns: 'number' }) as const

export const functions = {
  min: { description: 'The lesser of two.', args: [number('a'), number('b')], returns: 'number' },
  max: { description: 'The greater of two.', args: [number('a'), number('b')], returns: 'number' },
  abs: ofOneNumber('A number without its sign.'),
  floor: ofOneNumber('The whole number at or below.'),
  ceil: ofOneNumber('The whole number at or above.'),
  round: ofOneNumber('The nearest whole number. A half goes up.'),
  sqrt: ofOneNumber('The square root.'),
  clamp: {
    description: 'A number, kept between two others.',
    args: [number('x'), number('lo'), number('hi')],
    returns: 'number',
  },
  random: {
    description: "From 0 up to but not 1, from this rule's, machine's or sequence's own stream.",
    args: [],
    returns: 'number',
    draws: true,
  },
  vec: {
    description: 'A point or a direction. +Y is up.',
    args: [number('x'), number('y'), number('z')],
    returns: 'vec3',
  },
  dist: {
    description:
      'The metres between two entities or points, or 1,000,000 if they are in different scenes.',
    args: [point('a'), point('b')],
    returns: 'number',
  },
  count: { description: 'How many living entities have a tag.', args: [tag], returns: 'number' },
  entity: {
    description: 'The living entity with an id. Reading a member of a missing one fails.',
    args: [id],
    returns: 'entity',
  },
  exists: { description: 'Whether a living entity has an id.', args: [id], returns: 'bool' },
  has_tag: {
    description: 'Whether an entity has a tag.',
    args: [entity('e'), tag],
    returns: 'bool',
  },
  holds: {
    description: 'How many of an item an entity holds.',
    args: [entity('e'), ['item', field.ref('Item', 'An item.')]],
    returns: 'number',
  },
  can_hold: {
    description:
      'Whether an entity has room for so many more of an item, so that `give` would work.',
    args: [entity('e'), ['item', field.ref('Item', 'An item.')], number('count')],
    returns: 'bool',
  },
  name_of: {
    description:
      'The `name` of an Item or an Archetype, for words. Any other text is given back as it is.',
    args: [['id', field.string("An Item's or an Archetype's id.")]],
    returns: 'string',
  },
  held: {
    description: 'Whether the player is holding an input action down.',
    args: [['action', field.ref('input', 'An input action.')]],
    returns: 'bool',
  },
} as const
