import type { Random } from '../../base/random'

export const SAMPLE_HZ = 32_000

/** One take of a Sound: mono, at SAMPLE_HZ. */
export type Samples = Float32Array<ArrayBuffer>

export interface Take {
  /** Which of the Sound's variants. The first is the recipe as it was written. */
  readonly variant: number
  readonly random: Random
}

/**
 * Pure functions from a Sound's `params` to samples of any loudness, by builder id. Bake has held
 * the parameters to the builder's declaration.
 */
export type SoundBuilders = Readonly<Record<string, (params: never, take: Take) => Samples>>
