import { between, times } from '../../../mesh/affine'
import { dither, mixInk, scaleInk, TILE_PX, type Ink } from '../../../mesh/raster'
import { rgbOf, type Rgb } from '../../../mesh/rgb'
import type { Daylight } from '../../../surface/surface'
import type { Style } from '../../look'
import type { Lamp, Sketch, Spark } from '../../sketch'
import { twilightOf } from '../../twilight'
import { artPointOf, type Page } from './page'

const WHITE: Rgb = [1, 1, 1]
/** A lamp's light falls off in so many rings. */
const RINGS = 6
/** And runs this far past its radius. */
const SPILL = 1.1
const FLICKERS_A_SEC = 6
/** At night things lose this much of their own colour, and so take more of the moon's or a lamp's. */
const NIGHT_FADE = 0.4

const greyOf = (ink: Ink): Ink =>
  (((ink & 255) * 3 + ((ink >>> 8) & 255) * 4 + ((ink >>> 16) & 255)) >> 3) * 0x01_0101

/** What the whole picture is multiplied by. At noon it is white, and the palette shows as it is. */
function ambientOf(daylight: Daylight, { sky }: Style): Rgb {
  const { golden, dark } = twilightOf(daylight)
  const glow = between(rgbOf(sky.duskColor), rgbOf(sky.ambientDusk), 0.15 + 0.6 * dark)
  const dusk = times(between(WHITE, glow, 0.8), 1.12)
  const moon = between(rgbOf(sky.moonColor), rgbOf(sky.ambientNight), 0.35)
  const night = times(moon, 1.4 * Math.sqrt(sky.nightLevel))
  if (daylight.indoors)
    return between(WHITE, between(night, times(glow, 0.4), 0.5), daylight.nightfall)
  return between(between(WHITE, dusk, golden), night, dark)
}

/** How much lamps count, from 0 at noon to 1. */
const gloomOf = (daylight: Daylight): number =>
  Math.min(1, 1.6 * daylight.nightfall + (daylight.indoors ? 0 : 0.4 * twilightOf(daylight).golden))

/** Notes a lamp's strength on the page, where no other is stronger: warm in the low four bits, and cold in the high. */
function addLamp(page: Page, lamp: Lamp, timeSec: number): void {
  const beat = Math.floor(timeSec * FLICKERS_A_SEC) + lamp.radiusM
  const flicker = lamp.tone === 'warm' ? 0.02 * Math.sin(beat * 1.7) * Math.sin(beat * 0.6) : 0
  const radiusPx = lamp.radiusM * TILE_PX * SPILL * (1 + flicker)
  const shift = lamp.tone === 'warm' ? 0 : 4
  const { notes } = page
  page.around(artPointOf({ ...lamp, y: 0.4 }), radiusPx, (at, east, south) => {
    const left = 1 - Math.sqrt(east * east + south * south) / radiusPx
    // Only the edge of a ring is dithered.
    const grain = 0.3 + 0.4 * dither(Math.floor(east), Math.floor(south))
    const rings = Math.floor(Math.min(1, 1.45 * left) * RINGS + grain)
    const before = ((notes[at] ?? 0) >> shift) & 15
    if (rings > before) notes[at] = (notes[at] ?? 0) + ((rings - before) << shift)
  })
}

/** Dusk warms the page and night dims it, except in lamplight and where it glows. */
export function paintLight(page: Page, { daylight, style, lamps, timeSec }: Sketch): void {
  const ambient = ambientOf(daylight, style)
  if (ambient.every((part) => part === 1)) return
  const { pixels, glows, notes } = page
  notes.fill(0)
  for (const lamp of lamps) addLamp(page, lamp, timeSec)
  const strength = gloomOf(daylight)
  const lampOf = (color: string) => times(rgbOf(color), 1.17)
  const [warm, cold] = [lampOf(style.lights.warmColor), lampOf(style.lights.coldColor)]
  const lights = Array.from({ length: 16 * (RINGS + 1) }, (_, note) => {
    const chilled = between(ambient, cold, (strength * (note >> 4)) / RINGS)
    return between(chilled, warm, (strength * (note & 15)) / RINGS)
  })
  const fade = daylight.indoors ? 0 : NIGHT_FADE * twilightOf(daylight).dark
  for (let at = 0; at < pixels.length; at++) {
    const [ink, glow] = [pixels[at] ?? 0, glows[at]]
    const [red, green, blue] = lights[notes[at] ?? 0] ?? ambient
    const lit = scaleInk(fade ? mixInk(ink, greyOf(ink), fade) : ink, red, green, blue)
    pixels[at] = glow ? mixInk(lit, ink, glow / 255) : lit
  }
}

/** The glow of the air round each lamp. */
export const halosOf = ({ lamps, style, daylight }: Sketch): Spark[] =>
  lamps.map((lamp) => ({
    ...lamp,
    y: 1,
    look: 'halo',
    sizeM: 1.5 + lamp.radiusM * 0.45,
    color: rgbOf(lamp.tone === 'warm' ? style.lights.warmColor : style.lights.coldColor),
    opacity: 0.22 * gloomOf(daylight),
  }))
