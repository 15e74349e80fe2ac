import { defineChecks } from '#engine/pack/kit-checks'
import kit from './kit'

export default defineChecks({
  kit,
  codes: {
    'melee.cannot_fight': {
      meaning: 'An action, a bot or `fight` was aimed at a body that lacks the component for it.',
      mend: 'Give its archetype `melee` to strike, or `vulnerable` to be hurt.',
    },
    'melee.not_won': {
      meaning: 'In a `fight`, the player went down, or ten minutes passed.',
      mend: 'Open the run on the timeline to see why. The foe may now be too strong.',
    },
  },
})
