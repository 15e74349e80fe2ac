import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import core from '../core/kit'

const self = field.entity('Who carries it.')

const shining = (id: string) => ({
  id: { ...field.name('light', 'In a tour it is `light:ID`.', { many: true }), default: id },
  radiusM: field.tunable('How far it reaches. It is read every tick, and at 0 there is no light.', {
    min: 0,
    default: 6,
    scope: { looksOnly: true },
  }),
  tone: field.enum(['warm', 'cold'], "Which of the Style's two colours of light.", {
    default: 'warm',
  }),
})

export default defineKit({
  id: 'kit.light_carried',
  name: 'Lights',
  version: '1.0.0',
  description: 'Lamps and fires, which show the way and give away whoever is near them.',
  requires: [core],
  components: {
    light: { description: 'Makes it shed light, as a fire does.', params: shining('fire') },
    lamp: {
      description: 'Lets it light a lamp, and put it out.',
      params: {
        ...shining('lamp'),
        item: field.optional(
          field.ref('Item', 'What it must hold. Without this, the lamp goes out.'),
        ),
        toggleWith: field.optional(field.ref('input', 'What the player presses.')),
      },
      state: { lit: field.bool('Whether it burns now.') },
    },
  },
  systems: {
    lamps: { description: 'Works the lamp of the player, and puts out those lost.', phase: 'act' },
  },
  commands: { toggle_lamp: { description: 'Lights the lamp or puts it out.' } },
  actions: {
    set_lamp: {
      description: "Lights a body's lamp or puts it out.",
      params: {
        target: field.expr('entity', 'Who.', { default: 'self' }),
        lit: field.expr('bool', 'Whether it is to burn.'),
      },
    },
  },
  events: {
    'lamp.lit': { description: 'A lamp was lit.', fields: { self } },
    'lamp.out': { description: 'A lamp went out.', fields: { self } },
  },
  functions: {
    light_at: {
      description: 'How brightly lamps and fires light a point, from 0 to 1.',
      args: [['p', field.vec3('A point or an entity.')]],
      returns: 'number',
    },
  },
  fields: {
    light: {
      name: 'Light',
      type: 'scalar',
      description: 'How brightly lamps and fires light the ground, as `light_at` gives it.',
    },
  },
  subjects: { light: { description: 'The nearest light of a name that burns.', space: 'light' } },
  tourVerbs: {
    toggle: {
      description: "Lights the player's lamp or puts it out.",
      forms: ['{lamp}'],
      args: { lamp: field.ref('light', "The lamp's id.") },
    },
  },
})
