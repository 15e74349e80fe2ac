import type { Samples, Take } from '#engine/present/audio/builders'
import type { Layered, Sfx } from '../recipes'
import { mixInto, samplesIn } from './signal'
import { addLayer, endOf } from './voice'

/** In samples. They share no factor, so their echoes do not pile up into a tone. */
const ECHO_DELAYS = [1187, 1543, 1949, 2383]
const LONGEST_TAIL_SEC = 1.6

function withRoom(dry: Samples, room: number): Samples {
  const tail = samplesIn(LONGEST_TAIL_SEC * room)
  const wet = new Float32Array(dry.length + tail)
  for (const delay of ECHO_DELAYS) {
    const echo = new Float32Array(wet.length)
    let dulled = 0
    for (let i = delay; i < echo.length; i++) {
      dulled += 0.45 * ((dry[i - delay] ?? 0) + (echo[i - delay] ?? 0) - dulled)
      echo[i] = dulled * (0.5 + 0.35 * room) * Math.min(1, (2 * (echo.length - 1 - i)) / (tail + 1))
    }
    mixInto(wet, echo, 0, 0.3 * room)
  }
  mixInto(wet, dry, 0, 1)
  return wet
}

export function buildLayered({ layers, vary, room }: Layered, { variant, random }: Take): Samples {
  const pitch = variant === 0 ? 1 : 1 + vary * random.between(-0.5, 1)
  const mix = new Float32Array(Math.max(...layers.map(endOf)))
  for (const layer of layers) addLayer(mix, layer, pitch, random)
  return room === 0 ? mix : withRoom(mix, room)
}

export const buildSfx = (sfx: Sfx, take: Take): Samples =>
  buildLayered({ ...sfx, layers: [{ ...sfx, atSec: 0, times: 1, everySec: 0 }] }, take)
