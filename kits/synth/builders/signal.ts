import { cos, lerp, sin, TAU } from '#engine/base/maths'
import type { Random } from '#engine/base/random'
import { SAMPLE_HZ, type Samples } from '#engine/present/audio/builders'
import type { Source } from '../recipes'

/** Whatever moves slowly, such as a filter's cutoff, is worked out once in this many samples. */
export const BLOCK = 32

export const samplesIn = (seconds: number): number => Math.round(seconds * SAMPLE_HZ)

/** The part after the point. `%` is many times slower. */
export const wrapped = (phase: number): number => phase - Math.floor(phase)

/** Takes the edge off a jump in a wave, which would otherwise alias. */
function rounding(phase: number, step: number): number {
  const t = phase < step ? phase / step - 1 : phase > 1 - step ? (phase - 1) / step + 1 : 0
  return t * Math.abs(t)
}

const saw = (phase: number, step: number) => 2 * phase - 1 - rounding(phase, step)

const SINE_STEPS = 2048
let sines: Float64Array | undefined

/** From a table, since the portable sine is too slow to call for every sample. */
function sine(phase: number): number {
  sines ??= Float64Array.from({ length: SINE_STEPS + 1 }, (_, i) => sin((TAU * i) / SINE_STEPS))
  const at = phase * SINE_STEPS
  const below = Math.floor(at)
  return lerp(sines[below] ?? 0, sines[below + 1] ?? 0, at - below)
}

/** A wave's value at a phase from 0 to 1, which moves by `step` a sample. */
type Wave = (phase: number, step: number, random: Random) => number

export const WAVES: Readonly<Record<Source['wave'], Wave>> = {
  sine,
  triangle: (phase) => 1 - 4 * Math.abs(wrapped(phase + 0.25) - 0.5),
  saw,
  square: (phase, step) => saw(phase, step) - saw(wrapped(phase + 0.5), step),
  noise: (_phase, _step, random) => random.float() * 2 - 1,
}

/** Keeps only short bursts of the samples, at random times and strengths. */
export function granulate(samples: Samples, grainsPerSec: number, random: Random): void {
  if (grainsPerSec === 0) return
  let level = 0
  for (let i = 0; i < samples.length; i++) {
    if (random.float() * SAMPLE_HZ < grainsPerSec) level = random.float() * random.float()
    samples[i] = (samples[i] ?? 0) * level
    level = level < 1e-6 ? 0 : level * 0.985
  }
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
  private scale = 1
  private readonly damping: number

  constructor(private readonly recipe: NonNullable<Source['filter']>) {
    this.damping = 1 / recipe.resonance
  }

  /** Sets the cutoff a share of the way along its sweep. */
  tune(share: number, pitch = 1): void {
    const { cutoffHz, toHz = cutoffHz } = this.recipe
    const angle = Math.PI * Math.min(0.47, (glide(cutoffHz, toHz, share) * pitch) / SAMPLE_HZ)
    this.slope = sin(angle) / cos(angle)
    this.scale = 1 / (1 + this.slope * (this.slope + this.damping))
  }

  pass(sample: number): number {
    const { slope, damping, recipe } = this
    const band = (this.band + slope * (sample - this.low)) * this.scale
    const low = this.low + slope * band
    this.band = 2 * band - this.band
    this.low = 2 * low - this.low
    if (recipe.pass === 'low') return low
    return recipe.pass === 'band' ? band : sample - damping * band - low
  }
}

/** Adds one sound to another from an offset. What runs past the end comes round to the start. */
export function mixInto(mix: Samples, added: Samples, offset: number, gain: number): void {
  for (let i = 0; i < added.length; i++) {
    const at = (offset + i) % mix.length
    mix[at] = (mix[at] ?? 0) + (added[i] ?? 0) * gain
  }
}
