import { defineChecks } from '#engine/pack/kit-checks'
import kit from './kit'

export default defineChecks({
  kit,
  codes: {
    'melee.cannot_fight': {
      meaning: 'An action was aimed at a body that lacks the component for it.',
      mend: 'Give its archetype `melee` to strike, or `vulnerable` to be hurt.',
    },
  },
})
