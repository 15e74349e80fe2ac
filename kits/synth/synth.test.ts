import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { sha256 } from '#engine/base/hash'
import { withDefaults } from '#engine/kit/defaults'
import { sound } from '#engine/kit/documents/sound'
import { Names } from '#engine/kit/names'
import { documentPlace } from '#engine/kit/place'
import { vocabularyOf } from '#engine/kit/vocabulary'
import { SAMPLE_HZ } from '#engine/present/audio/builders'
import { decibelsOf, gainOf, peakOf } from '#engine/present/audio/levels'
import { buildTake } from '#engine/present/audio/takes'
import { bankOf, measured, mixSheet, wavOf } from './bank'
import { synthBuilders } from './builders/index'
import synth from './kit'

const names = new Names(vocabularyOf([synth]), [])

const recipe = (builder, params, more = {}) =>
  withDefaults(
    documentPlace(sound, { id: 'snd.x', builder: `synth.${builder}`, params, ...more }),
    names,
  )
const take = (builder, params, variant = 0) =>
  buildTake(recipe(builder, params), variant, synthBuilders)

/** The strength of one frequency, by correlation. */
function strengthAt(samples, hz) {
  const along = (wave) =>
    samples.reduce((sum, sample, i) => sum + sample * wave((2 * Math.PI * hz * i) / SAMPLE_HZ), 0)
  return Math.hypot(along(Math.sin), along(Math.cos)) / samples.length
}

describe('a sound', () => {
  test.each(['sine', 'triangle', 'saw', 'square'])('of %s has the pitch it asks for', (wave) => {
    const samples = take('sfx', { wave, pitchHz: 500, holdSec: 0.1 })
    expect(strengthAt(samples, 500)).toBeGreaterThan(50 * strengthAt(samples, 750))
  })

  test('is as long as its envelope, peaks at its level, and starts and ends in silence', () => {
    const params = { wave: 'noise', attackSec: 0.05, holdSec: 0.1, decaySec: 0.1 }
    const samples = buildTake(recipe('sfx', params, { levelDb: -6 }), 0, synthBuilders)
    expect(samples.length).toBe(SAMPLE_HZ / 4)
    expect(peakOf(samples)).toBeCloseTo(10 ** (-6 / 20), 6)
    expect([samples[0], samples.at(-1)].map(Math.abs)).toEqual([0, 0])
  })

  test.each([
    ['low', 200, 5000],
    ['high', 5000, 200],
    ['band', 1000, 5000],
  ])('through a %s pass keeps %i Hz over %i Hz', (pass, kept, cut) => {
    const tilt = (filter) => {
      const samples = take('sfx', { wave: 'noise', holdSec: 0.2, filter })
      return strengthAt(samples, kept) / strengthAt(samples, cut)
    }
    expect(tilt({ pass, cutoffHz: 1000 })).toBeGreaterThan(3 * tilt(undefined))
  })

  test('has layers that begin when they say, as often as they say', () => {
    const samples = take('layered', {
      layers: [{ atSec: 0.1, times: 2, everySec: 0.2, decaySec: 0.05 }],
    })
    const isHeardAt = (sec) => peakOf(samples.slice(sec * SAMPLE_HZ, (sec + 0.02) * SAMPLE_HZ)) > 0
    expect([0, 0.1, 0.2, 0.3].map(isHeardAt)).toEqual([false, true, false, true])
  })

  test('has variants that differ from each other, and never from themselves', () => {
    const hashes = [0, 1, 2, 1].map((variant) => sha256(wavOf(take('sfx', {}, variant))))
    expect(new Set(hashes).size).toBe(3)
    expect(hashes[3]).toBe(hashes[1])
  })

  test('is finite and within its level at the ends of every range', () => {
    const hz = fc.constantFrom(10, 14_000)
    const voice = fc.record({
      wave: fc.constantFrom('sine', 'triangle', 'saw', 'square', 'noise'),
      pitchHz: hz,
      toHz: hz,
      gain: fc.constantFrom(0, 1),
      vibrato: fc.constantFrom(0, 1),
      vibratoHz: fc.constantFrom(0, 400),
      grainsPerSec: fc.constantFrom(0, 1, 2000),
      attackSec: fc.constant(0),
      decaySec: fc.constantFrom(0, 0.05),
      vary: fc.constant(1),
      room: fc.constantFrom(0, 0.0001, 0.1),
      filter: fc.record({ cutoffHz: hz, toHz: hz, resonance: fc.constantFrom(0.3, 40) }),
    })
    const isWithin = (params) => peakOf(take('sfx', params, 1)) <= gainOf(-12) + 1e-6
    fc.assert(fc.property(voice, isWithin), { seed: 1, numRuns: 100 })
  })
})

describe('a bed', () => {
  test.each([
    ['a pitch that does not fit the loop', { drones: [{ pitchHz: 100.7 }] }],
    ['ringing noise', { drones: [{ wave: 'noise', filter: { cutoffHz: 60, resonance: 10 } }] }],
    ['a swell', { drones: [{ wave: 'triangle', pitchHz: 33.3, swells: 3, crestAt: 0.4 }] }],
    ['a call over the end', { drones: [{ gain: 0 }], calls: [{ pitchHz: 71, atSec: 0.45 }] }],
  ])('has no seam with %s', (_, params) => {
    const samples = take('bed', { lengthSec: 0.5, ...params })
    expect(measured(samples).seam).toBeLessThan(1.001)
    const cutShort = [0.905, 0.935, 0.9625].map((share) => samples.slice(0, share * samples.length))
    expect(Math.max(...cutShort.map((cut) => measured(cut).seam))).toBeGreaterThan(3)
  })
})

// A change to any of these is a new version of its builder.
test('the builders give the bytes that they always have', () => {
  const filter = { pass: 'band', cutoffHz: 400, toHz: 2000, resonance: 3 }
  const takes = {
    sfx: take('sfx', { wave: 'saw', toHz: 90, vibratoHz: 9, filter, room: 0.3 }, 1),
    layered: take('layered', {
      layers: [{ wave: 'square' }, { wave: 'noise', grainsPerSec: 200, atSec: 0.1, times: 2 }],
    }),
    bed: take('bed', {
      lengthSec: 1,
      drones: [{ wave: 'noise', swells: 2, filter }, { pitchHz: 55 }],
      calls: [{ wave: 'triangle', atSec: 0.9 }],
    }),
  }
  const pinned = Object.entries(takes).map(([name, samples]) => {
    const { version } = synth.builders[`synth.${name}`]
    return `${name}@${version} ${sha256(new Uint8Array(samples.buffer)).slice(0, 16)}`
  })
  expect(pinned).toMatchInlineSnapshot(`
    [
      "sfx@1 986bf3aeb5c7a667",
      "layered@1 c3017e18dd3062c5",
      "bed@1 4658710376b415dc",
    ]
  `)
})

test('decibels agree with the platform', () => {
  for (const levelDb of [-60, -33.3, -6, 0, 7.5]) {
    expect(gainOf(levelDb)).toBeCloseTo(10 ** (levelDb / 20), 12)
    expect(decibelsOf(10 ** (levelDb / 20))).toBe(levelDb)
  }
})

test('a WAV file is 16-bit mono PCM', () => {
  const wav = Buffer.from(wavOf(Float32Array.of(0, 1, -1)))
  const header =
    '52494646 2a000000 57415645 666d7420 10000000 0100 0100 007d0000 00fa0000 0200 1000'
  expect(wav.toString('hex')).toBe(`${header} 64617461 06000000 0000 ff7f 0180`.replaceAll(' ', ''))
})

test('the mix sheet lists each take, and says whether the mix can clip', () => {
  const sheetAt = (levelDb) => {
    const sounds = [
      recipe('bed', { lengthSec: 1, drones: [{}] }, { id: 'snd.hum', loop: true, levelDb: -6 }),
      recipe('sfx', {}, { id: 'snd.tap', variants: 2, levelDb }),
    ]
    return mixSheet(bankOf(sounds, synthBuilders), [{ beds: [{ cue: 'snd.hum' }], hums: [] }])
  }
  expect(sheetAt(-12)).toMatchInlineSnapshot(`
    "Take           Category  Seconds  Peak dB  RMS dB  Seam
    snd.hum.wav    sfx          1.00     -6.0    -9.0  none
    snd.tap-1.wav  sfx          0.20    -12.0   -23.2
    snd.tap-2.wav  sfx          0.20    -12.0   -23.2

    Every bed and hum, with the 3 loudest cues: snd.hum, snd.tap.
    Together they peak at -2.5 dB at most. Nothing clips.
    "
  `)
  expect(sheetAt(-6)).toContain('That can clip.')
})
