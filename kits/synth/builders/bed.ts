import type { Random } from '#engine/base/random'
import type { Samples, Take } from '#engine/present/audio/builders'
import { SAMPLE_HZ } from '#engine/present/audio/builders'
import { normalise } from '#engine/present/audio/levels'
import type { Bed, Drone } from '../recipes'
import { BLOCK, Filter, granulate, mixInto, samplesIn, WAVES, wrapped } from './signal'
import { addLayer } from './voice'

// A bed has no seam because every part of it is periodic. Nothing is cross-faded.

const RISE = 1 / 3
const RUN_UP_SEC = 0.25

/** From 0 in a trough to 1 at a crest, at a share of the way through the loop. */
function swellAt({ swells, crestAt }: Drone, share: number): number {
  if (swells === 0) return 1
  const phase = wrapped(share * swells + RISE - crestAt)
  const height = phase < RISE ? phase / RISE : (1 - phase) / (1 - RISE)
  return height * height * (3 - 2 * height)
}

function droneOf(drone: Drone, length: number, random: Random): Samples {
  const cycles = Math.max(1, Math.round((drone.pitchHz * length) / SAMPLE_HZ))
  const wave = WAVES[drone.wave]
  const step = cycles / length
  const raw = new Float32Array(length)
  for (let i = 0; i < length; i++) raw[i] = wave(wrapped(i * step), step, random)
  granulate(raw, drone.grainsPerSec, random)

  const filter = drone.filter && new Filter(drone.filter)
  const samples = new Float32Array(length)
  const start = -samplesIn(RUN_UP_SEC)
  // The filter first runs over the end of the loop, and so meets the start as it will when looping.
  for (let n = start; n < length; n++) {
    const i = n < 0 ? n + length : n
    const swell = swellAt(drone, i / length)
    if (i % BLOCK === 0 || n === start) filter?.tune(swell)
    const sample = raw[i] ?? 0
    samples[i] = (filter ? filter.pass(sample) : sample) * (1 - drone.depth * (1 - swell))
  }
  return normalise(samples)
}

export function buildBed({ lengthSec, drones, calls }: Bed, { random }: Take): Samples {
  const mix = new Float32Array(samplesIn(lengthSec))
  for (const drone of drones) mixInto(mix, droneOf(drone, mix.length, random), 0, drone.gain)
  for (const call of calls) addLayer(mix, call, 1, random)
  return mix
}
