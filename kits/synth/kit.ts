import { defineKit } from '#engine/kit/define-kit'
import core from '../core/kit'
import { bed, layered, sfx } from './recipes'

export default defineKit({
  id: 'kit.synth',
  name: 'Synth',
  version: '1.0.0',
  description: 'Builds sounds from recipes, so that a game needs no sound files.',
  requires: [core],
  builders: {
    'synth.sfx': {
      description: 'One tone or noise that rises and dies away.',
      makes: 'Sound',
      version: 1,
      params: sfx,
    },
    'synth.layered': {
      description: 'Several tones and noises, each at its own time.',
      makes: 'Sound',
      version: 1,
      params: layered,
    },
    'synth.bed': {
      description: 'A loop with no seam, such as surf, wind or a hum.',
      makes: 'Sound',
      version: 1,
      params: bed,
    },
  },
})
