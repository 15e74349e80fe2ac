import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import core from '../core/kit'
import { clock } from './clock'

const day = field.integer('The day, counting from 1.')

export default defineKit({
  id: 'kit.clock',
  name: 'Clock',
  version: '1.0.0',
  description: 'The time of day, with dawn, dusk and how dark it is.',
  requires: [core],
  documents: [clock],
  state: { minutes: field.number('Minutes since the midnight before the game began.') },
  systems: { clock: { description: 'Moves the time of day on.', phase: 'input' } },
  gameMembers: {
    hour: field.number('The time of day, from 0 up to 24. Half past seven is 7.5.'),
    minute: field.integer('The whole minutes past the hour.'),
    day,
    clock: field.string('The time of day as a clock shows it, such as `07:30`.'),
    darkness: field.number('0 by day, 1 at night, and between in twilight.'),
    night: field.bool('Whether it is between dusk and dawn.'),
  },
  actions: {
    set_clock: {
      description: 'Moves the clock on to when it next shows an hour.',
      params: { hour: field.tunable('The hour.', { min: 0, max: 24 }) },
    },
    advance_clock: {
      description: 'Moves the clock on, as for a sleep or a journey.',
      params: { minutes: field.tunable('How far.', { min: 0 }) },
    },
  },
  events: {
    'clock.hour': {
      description: 'The clock passed into another hour. A jump over several emits this once.',
      fields: { hour: field.integer('The hour, from 0 to 23.'), day },
    },
    'clock.dawn': { description: 'Night ended.', fields: { day } },
    'clock.dusk': { description: 'Night began.', fields: { day } },
  },
  conditions: {
    dawn: { description: 'Night ended.', event: 'clock.dawn' },
    dusk: { description: 'Night began.', event: 'clock.dusk' },
  },
  tourVerbs: {
    hour: {
      description: 'Moves the clock on to an hour. The run records it as staging.',
      forms: ['{hour}'],
      args: { hour: field.number('The hour. Half past seven is 7.5.', { min: 0, max: 24 }) },
    },
  },
})
