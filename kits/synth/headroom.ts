import type { Problem } from '#engine/base/diagnostic'
import { sortedBy } from '#engine/base/order'
import type { DocumentOf } from '#engine/kit/define-document'
import type { soundscape } from '#engine/kit/documents/sound'
import { decibelsOf, gainOf } from '#engine/present/audio/levels'
import type { Sound } from '#engine/present/audio/takes'

export type Soundscape = DocumentOf<typeof soundscape>

/** How many cues are taken to peak in the very same sample. */
export const CUES_AT_ONCE = 3

export interface LoudestMoment {
  /** The sum of the peaks, of which 1 is full scale. */
  readonly peak: number
  /** What sounds in it, loudest first. */
  readonly sounds: readonly Sound[]
}

/** Every bed and hum at its fullest, with the loudest cues on top, all peaking together. */
export function loudestMoment(
  sounds: readonly Sound[],
  scapes: readonly Soundscape[],
): LoudestMoment {
  const loudestFirst = (some: readonly Sound[]) => sortedBy(some, ({ levelDb }) => -levelDb)
  const loops = scapes
    .flatMap(({ beds, hums }) => [...beds, ...hums])
    .flatMap(({ cue }) => sounds.filter(({ id }) => id === cue))
  const cues = loudestFirst(sounds.filter(({ loop }) => !loop)).slice(0, CUES_AT_ONCE)
  const together = loudestFirst([...loops, ...cues])
  return { peak: together.reduce((sum, { levelDb }) => sum + gainOf(levelDb), 0), sounds: together }
}

/** A warning, at the loudest Sound, if the loudest moment would pass full scale. */
export function clipping(sounds: readonly Sound[], scapes: readonly Soundscape[]): Problem[] {
  const { peak, sounds: together } = loudestMoment(sounds, scapes)
  const [loudest] = together
  if (peak <= 1 || !loudest) return []
  const overDb = Math.ceil(decibelsOf(peak) + 0.05)
  return [
    {
      severity: 'warning',
      code: 'sound.clips',
      message: `The mix can clip when these sound together: ${together.map(({ id }) => id).join(', ')}.`,
      hint: `Lower the levelDb of each by ${overDb}, or of the loudest by more.`,
      site: `${loudest.id}#levelDb`,
    },
  ]
}
