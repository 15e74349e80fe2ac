import { sin, TAU } from '#engine/base/maths'
import type { Random } from '#engine/base/random'
import { SAMPLE_HZ, type Samples } from '#engine/present/audio/builders'
import { normalise } from '#engine/present/audio/levels'
import type { Layer, Voice } from '../recipes'
import { BLOCK, Filter, glide, granulate, mixInto, samplesIn, WAVES, wrapped } from './signal'

/** Nothing starts or stops faster than this, so nothing clicks. */
const SHORTEST_SEC = 0.001

function spansOf({ attackSec, holdSec, decaySec }: Voice) {
  const attack = samplesIn(Math.max(attackSec, SHORTEST_SEC))
  const decay = samplesIn(Math.max(decaySec, SHORTEST_SEC))
  return { attack, decay, length: attack + samplesIn(holdSec) + decay }
}

function oscillate(samples: Samples, voice: Voice, pitch: number, random: Random): void {
  const { wave, pitchHz, toHz = pitchHz, vibrato, vibratoHz } = voice
  const shape = WAVES[wave]
  let phase = 0
  let step = 0
  for (let i = 0; i < samples.length; i++) {
    if (i % BLOCK === 0) {
      const waver = 1 + vibrato * sin((TAU * vibratoHz * i) / SAMPLE_HZ)
      step = Math.min(0.49, (glide(pitchHz, toHz, i / samples.length) * pitch * waver) / SAMPLE_HZ)
    }
    samples[i] = shape(phase, step, random)
    phase = wrapped(phase + step)
  }
}

/** One rise and fall, with a peak of 1. `pitch` scales every frequency in it. */
function sound(voice: Voice, pitch: number, random: Random): Samples {
  const { attack, decay, length } = spansOf(voice)
  const samples = new Float32Array(length)
  const filter = voice.filter && new Filter(voice.filter)
  oscillate(samples, voice, pitch, random)
  granulate(samples, voice.grainsPerSec, random)
  for (let i = 0; i < length; i++) {
    const sample = samples[i] ?? 0
    if (i % BLOCK === 0) filter?.tune(i / length, pitch)
    const left = Math.min(1, (length - 1 - i) / decay)
    samples[i] =
      (filter ? filter.pass(sample) : sample) * Math.min(1, i / attack) * left * left * left
  }
  return normalise(samples)
}

const startOf = (layer: Layer, time: number) => samplesIn(layer.atSec + time * layer.everySec)

/** The sample after a layer's last. */
export const endOf = (layer: Layer): number =>
  startOf(layer, layer.times - 1) + spansOf(layer).length

export function addLayer(mix: Samples, layer: Layer, pitch: number, random: Random): void {
  for (let time = 0; time < layer.times; time++) {
    mixInto(mix, sound(layer, pitch, random), startOf(layer, time), layer.gain)
  }
}
