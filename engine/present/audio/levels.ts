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

export function peakOf(samples: Samples): number {
  let peak = 0
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i] ?? 0))
  return peak
}

/** Scales the samples, in place, to have this peak. Silence stays silent. */
export function normalise(samples: Samples, peak = 1): Samples {
  const scale = peak / (peakOf(samples) || 1)
  for (let i = 0; i < samples.length; i++) samples[i] = (samples[i] ?? 0) * scale
  return samples
}
