import type { JsonObject } from '../../base/json'
import type { Random } from '../../base/random'

export const SAMPLE_HZ = 32_000

/** One take of a Sound: mono, at SAMPLE_HZ, from -1 to 1. */
export type Samples = Float32Array<ArrayBuffer>

export interface Take {
  /** Which of the Sound's variants. The first is the recipe as it was written. */
  readonly variant: number
  readonly random: Random
  /** The end must lead back into the start. */
  readonly loop: boolean
}

/** Pure functions from a Sound's `params` to samples, by builder id. */
export type SoundBuilders = Readonly<Record<string, (params: JsonObject, take: Take) => Samples>>
