import { defineChecks } from '#engine/pack/kit-checks'
import kit from './kit'

export default defineChecks({
  kit,
  codes: {
    'cutscene.none': {
      meaning: 'A tour has `watch` where no cutscene is under way.',
      mend: 'Wait for it first, as with `await (game.cutscene) 5`.',
    },
    'cutscene.endless': {
      meaning: 'A tour watched a cutscene for ten minutes, and it did not end.',
      mend: 'Open the run, and see which step of the sequence it is waiting at.',
    },
  },
})
