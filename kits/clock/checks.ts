import { defineChecks, error } from '#engine/pack/kit-checks'
import { clock } from './clock'
import kit from './kit'

export default defineChecks({
  kit,
  codes: {
    'clock.backwards': {
      meaning: '`advance_clock` was given a negative number of minutes, and did nothing.',
      mend: 'To get to an hour, today or tomorrow, use `set_clock`.',
    },
    'clock.several': {
      meaning: 'A game has one time of day, and this one has several Clocks.',
      mend: 'Delete all but one. To replace the Clock of a library pack, give yours the same id.',
    },
  },

  *L0(content) {
    const [first, ...others] = content.all(clock)
    for (const { id } of others) {
      const message = `The game already has the Clock ${first?.id}.`
      yield error(`${id}#id`, 'clock.several', message, 'Delete one of them.')
    }
  },
})
