import { sound, soundscape } from '#engine/kit/documents/sound'
import { diagnosticOf } from '#engine/run/result'
import { bankOf, mixSheet, wavOf } from '#kits/synth/bank'
import { synthBuilders } from '#kits/synth/builders/index'
import { clipping } from '#kits/synth/headroom'
import type { OpenedGame } from './open-game'

/** Every take of a game's sounds as a WAV file, with its mix sheet. A mix that can clip is an error. */
export function soundBank({ game, locate }: OpenedGame) {
  const [sounds, scapes] = [game.all(sound), game.all(soundscape)]
  const built = sounds.filter(({ builder }) => Object.hasOwn(synthBuilders, builder))
  const bank = bankOf(built, synthBuilders)
  return {
    sheet: mixSheet(bank, scapes, sounds),
    wavs: bank.map(({ file, samples }) => [file, wavOf(samples)] as const),
    diagnostics: clipping(sounds, scapes).map((problem) =>
      diagnosticOf({ ...problem, severity: 'error' }, locate),
    ),
  }
}
