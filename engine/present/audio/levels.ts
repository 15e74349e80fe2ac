import type { Samples } from './builders'

/** The factor that a level stands for. It is a series, so that every engine gives the same bits. */
export function gainOf(levelDb: number): number {
  const x = (-levelDb * Math.LN10) / 20
  let sum = 1
  for (let n = 40; n > 0; n--) sum = 1 + (sum * x) / n
  return 1 / sum
}

const QUIETEST_TENTHS = -1000
const LOUDEST_TENTHS = 400

/** The level of a factor, to a tenth of a decibel, from -100 to 40. */
export function decibelsOf(gain: number): number {
  let [low, high] = [QUIETEST_TENTHS, LOUDEST_TENTHS]
  while (low < high) {
    const middle = Math.floor((low + high) / 2)
    if (gainOf((middle + 0.5) / 10) < gain) low = middle + 1
    else high = middle
  }
  return low / 10
}

export const peakOf = (samples: Samples): number =>
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)

/** Scales the samples, in place, to have this peak. Silence stays silent. */
export function normalise(samples: Samples, peak = 1): Samples {
  const scale = peak / (peakOf(samples) || 1)
  samples.forEach((sample, i) => (samples[i] = sample * scale))
  return samples
}
