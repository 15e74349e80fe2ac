import { cos, sin, TAU } from '#engine/base/maths'
import type { Random } from '#engine/base/random'
import { SAMPLE_HZ, type Samples } from '#engine/present/audio/builders'
import type { Source } from '../recipes'

/** Whatever moves slowly, such as a filter's cutoff, is worked out once in this many samples. */
export const BLOCK = 16

export const samplesIn = (seconds: number): number => Math.round(seconds * SAMPLE_HZ)

/** Takes the edge off a jump in a wave, which would otherwise alias. */
function rounding(phase: number, step: number): number {
  const t = phase < step ? phase / step - 1 : phase > 1 - step ? (phase - 1) / step + 1 : 0
  return t * Math.abs(t)
}

const saw = (phase: number, step: number) => 2 * phase - 1 - rounding(phase, step)

/** A wave's value at a phase from 0 to 1, which moves by `step` a sample. */
type Wave = (phase: number, step: number, random: Random) => number

export const WAVES: Readonly<Record<Source['wave'], Wave>> = {
  sine: (phase) => sin(phase * TAU),
  triangle: (phase) => 1 - 4 * Math.abs(((phase + 0.25) % 1) - 0.5),
  saw,
  square: (phase, step) => saw(phase, step) - saw((phase + 0.5) % 1, step),
  noise: (_phase, _step, random) => random.float() * 2 - 1,
}

/** Keeps only short bursts of the samples, at random times and strengths. */
export function granulate(samples: Samples, grainsPerSec: number, random: Random): void {
  if (grainsPerSec === 0) return
  let level = 0
  samples.forEach((sample, i) => {
    if (random.float() * SAMPLE_HZ < grainsPerSec) level = random.float() * random.float()
    samples[i] = sample * level
    level = level < 1e-6 ? 0 : level * 0.985
  })
}

/** From one frequency to another, evenly enough in pitch for the ear. */
export function glide(fromHz: number, toHz: number, share: number): number {
  const root = Math.sqrt(fromHz) * (1 - share) + Math.sqrt(toHz) * share
  return root * root
}

/** A state-variable filter with trapezoidal integrators, which is stable however fast it is swept. */
export class Filter {
  private band = 0
  private low = 0
  private slope = 0
  private readonly damping: number

  constructor(private readonly recipe: NonNullable<Source['filter']>) {
    this.damping = 1 / recipe.resonance
  }

  /** Sets the cutoff a share of the way along its sweep. */
  tune(share: number, pitch = 1): void {
    const { cutoffHz, toHz = cutoffHz } = this.recipe
    const angle = Math.PI * Math.min(0.47, (glide(cutoffHz, toHz, share) * pitch) / SAMPLE_HZ)
    this.slope = sin(angle) / cos(angle)
  }

  pass(sample: number): number {
    const { slope, damping, recipe } = this
    const band = (this.band + slope * (sample - this.low)) / (1 + slope * (slope + damping))
    const low = this.low + slope * band
    this.band = 2 * band - this.band
    this.low = 2 * low - this.low
    if (recipe.pass === 'low') return low
    return recipe.pass === 'band' ? band : sample - damping * band - low
  }
}

/** Adds one sound to another from an offset. What runs past the end comes round to the start. */
export function mixInto(mix: Samples, added: Samples, offset: number, gain: number): void {
  added.forEach((sample, i) => {
    const at = (offset + i) % mix.length
    mix[at] = (mix[at] ?? 0) + sample * gain
  })
}
