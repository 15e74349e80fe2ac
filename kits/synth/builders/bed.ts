import type { Random } from '#engine/base/random'
import type { Samples, Take } from '#engine/present/audio/builders'
import { SAMPLE_HZ } from '#engine/present/audio/builders'
import { normalise } from '#engine/present/audio/levels'
import type { Bed, Drone } from '../recipes'
import { BLOCK, Filter, granulate, mixInto, samplesIn, WAVES } from './signal'
import { addLayer } from './voice'

// A bed has no seam because every part of it is periodic. Nothing is cross-faded.

const RISE = 1 / 3
const RUN_UP_SEC = 0.25

/** From 0 in a trough to 1 at a crest, at a share of the way through the loop. */
function swellAt({ swells, crestAt }: Drone, share: number): number {
  if (swells === 0) return 1
  const phase = (share * swells + RISE + 1 - crestAt) % 1
  const height = phase < RISE ? phase / RISE : (1 - phase) / (1 - RISE)
  return height * height * (3 - 2 * height)
}

function droneOf(drone: Drone, length: number, random: Random): Samples {
  const cycles = Math.max(1, Math.round((drone.pitchHz * length) / SAMPLE_HZ))
  const wave = WAVES[drone.wave]
  const raw = new Float32Array(length).map((_, i) =>
    wave(((i * cycles) % length) / length, cycles / length, random),
  )
  granulate(raw, drone.grainsPerSec, random)

  const filter = drone.filter && new Filter(drone.filter)
  const samples = new Float32Array(length)
  // The filter first runs over the end of the loop, and so meets the start as it will when looping.
  for (let n = -samplesIn(RUN_UP_SEC); n < length; n++) {
    const i = (n + length) % length
    const swell = swellAt(drone, i / length)
    if (n % BLOCK === 0) filter?.tune(swell)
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
