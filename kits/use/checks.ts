import { defineChecks } from '#engine/pack/kit-checks'
import kit from './kit'

export default defineChecks({
  kit,
  codes: {
    'use.refused': {
      meaning: 'A tour had the player use, gather, make or drop something, and it was not done.',
      mend: 'The message gives the reason that the player was told. Open the run where it failed.',
    },
  },
})
