import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import move from '../move/kit'
import { components } from './components'

const striker = { self: field.entity('Who strikes.') }
const struck = { self: field.entity('Who was struck.'), attacker: field.entity('Who struck.') }
const target = field.expr('entity', 'Who.', { default: 'self' })

export default defineKit({
  id: 'kit.melee',
  name: 'Melee',
  version: '1.0.0',
  description:
    'Close combat in which watching pays: every blow has a tell and leaves an opening, a dodge passes through it, and where a blow lands matters.',
  requires: [move],
  components,
  systems: { melee: { description: 'Carries on every blow, and sees who is down.', phase: 'act' } },
  tasks: {
    attack: { description: 'Turns to its quarry and strikes, again and again, without walking.' },
  },
  actions: {
    strike: {
      description: 'Starts a blow the way that a body faces, unless it is busy.',
      params: { target },
    },
    damage: {
      description: 'Hurts a body as a blow would, whatever its plate or its dodge.',
      params: {
        target,
        amount: field.tunable('What it takes.', { min: 0 }),
        by: field.optional(field.expr('entity', 'Who did it. Left out, the body itself.')),
      },
    },
  },
  events: {
    'melee.tell': { description: 'A body began to wind up.', fields: striker },
    'melee.swung': { description: 'A blow became active.', fields: striker },
    'melee.recovered': { description: 'A blow is over, or was broken off.', fields: striker },
    'melee.hit': {
      description: 'A body was hurt.',
      fields: {
        ...struck,
        damage: field.number('What it lost.'),
        part: field.enum(['plate', 'body', 'back'], 'Where the blow landed.'),
      },
    },
    'melee.rang': { description: 'A blow fell on plate.', fields: struck },
    'melee.evaded': { description: 'A blow passed through a dodge.', fields: struck },
    'melee.dodged': { description: 'A body leapt.', fields: { self: field.entity('Who leapt.') } },
    'melee.downed': {
      description: "A body's stat ran out, for whatever reason.",
      fields: { self: field.entity('Who is down.') },
    },
  },
  functions: {
    in_windup: {
      description: 'Whether a body is winding up a blow.',
      args: [['e', field.entity('A body.')]],
      returns: 'bool',
    },
  },
  conditions: {
    tell: { description: 'This entity began to wind up.', event: 'melee.tell', field: 'self' },
    hit: { description: 'This entity was hurt.', event: 'melee.hit', field: 'self' },
    downed: { description: 'This entity went down.', event: 'melee.downed', field: 'self' },
  },
})
