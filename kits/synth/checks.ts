import { sound, soundscape } from '#engine/kit/documents/sound'
import { defineChecks, warning } from '#engine/pack/kit-checks'
import { clipping, CUES_AT_ONCE } from './headroom'
import kit from './kit'

export default defineChecks({
  kit,
  codes: {
    'sound.clips': {
      meaning: `Every bed and hum, with the ${CUES_AT_ONCE} loudest cues, adds up to more than full scale.`,
      mend: 'Lower the `levelDb` of the loudest. `gamewright sounds` prints the mix sheet.',
    },
    'sound.not_a_loop': {
      meaning: 'A bed or a hum repeats a Sound that was not made to repeat.',
      mend: 'Set `"loop": true` on the Sound. `synth.bed` builds one with no seam.',
    },
  },
  *L1(content) {
    const scapes = content.all(soundscape)
    yield* clipping(content.all(sound), scapes)
    for (const scape of scapes) {
      for (const list of ['beds', 'hums'] as const) {
        for (const { id, cue } of scape[list]) {
          if (content.get(sound, cue)?.loop) continue
          const message = `${cue} is played over and over here, but it is not a loop.`
          const hint = `Set "loop": true on ${cue}.`
          yield warning(`${scape.id}#${list}/${id}/cue`, 'sound.not_a_loop', message, hint)
        }
      }
    }
  },
})
