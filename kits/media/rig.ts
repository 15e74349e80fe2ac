import { decode, encode } from 'fast-png'
import { sin, TAU } from '#engine/base/maths'
import type { Pixels } from '#engine/media/pixels'
import { SAMPLE_HZ } from '#engine/present/audio/builders'
import { wavOf } from '../synth/bank'

// For tests: small media files, made on the spot.

type Rgba = readonly [red: number, green: number, blue: number, alpha: number]

export function makePng(width: number, height: number, at: (x: number, y: number) => Rgba) {
  const pixels = Array.from({ length: width * height }, (_, index) =>
    at(index % width, Math.floor(index / width)),
  )
  return encode({ width, height, data: Uint8Array.from(pixels.flat()) })
}

/** Stands in for the browser's decoder, for what `makePng` makes. */
export async function pixelsOfPng(bytes: Uint8Array): Promise<Pixels> {
  const { width, height, data } = decode(bytes)
  return { width, height, rgba: new Uint8ClampedArray(data) }
}

/** A plain tone. */
export const makeWav = ({ seconds = 0.25, pitchHz = 440 } = {}): Uint8Array =>
  wavOf(
    Float32Array.from(
      { length: seconds * SAMPLE_HZ },
      (_, at) => 0.5 * sin((TAU * pitchHz * at) / SAMPLE_HZ),
    ),
  )
