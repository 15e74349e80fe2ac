import { Matrix4, type Texture } from 'three'
import { sortedBy } from '../../../base/order'
import { times, type Point } from '../../../mesh/affine'
import { pointAt } from '../../lens'
import { MOST_REVEALED, type Lamp, type Sketch } from '../../sketch'
import { linear, type Sky } from './sky'

export const MOST_LAMPS = 8
export const MOST_MARKS = 10
/** A lamp's light runs this far past its radius before it has quite gone. */
export const LAMP_SPILL = 1.2

const uniform = <T>(value: T) => ({ value })
const point = () => uniform<Point>([0, 0, 0])
const vec4s = (count: number) => uniform(new Float32Array(4 * count))

/** What every shader of the profile reads. The shaders say what each holds. */
export const newUniforms = () => ({
  time: uniform(0),
  toSun: point(),
  sun: point(),
  ambient: point(),
  dark: uniform(0),
  clouds: uniform(0),
  fog: vec4s(1),
  eye: vec4s(1),
  eyeRight: point(),
  eyeUp: point(),
  eyeForward: point(),
  revealedCount: uniform(0),
  revealed: uniform(new Float32Array(3 * MOST_REVEALED)),
  alertColor: point(),
  dangerColor: point(),
  lampCount: uniform(0),
  cornerLampCount: uniform(0),
  lampPlaces: vec4s(MOST_LAMPS),
  lampColors: vec4s(MOST_LAMPS),
  markCount: uniform(0),
  markPlaces: vec4s(MOST_MARKS),
  markShapes: vec4s(MOST_MARKS),
  markColors: vec4s(MOST_MARKS),
  markInks: vec4s(MOST_MARKS),
  shadingMap: uniform<Texture | null>(null),
  shadingPlace: vec4s(1),
  shadowMap: uniform<Texture | null>(null),
  shadowMatrix: uniform(new Matrix4()),
  shadowTexel: uniform([0, 0]),
  shadowTaps: uniform(0),
  joints: uniform<Texture | null>(null),
  layers: uniform<Texture | null>(null),
  foam: point(),
  texelM: uniform(0),
})

export type Uniforms = ReturnType<typeof newUniforms>

export const lampColor = ({ tone }: Lamp, { style }: Sketch): string =>
  tone === 'warm' ? style.lights.warmColor : style.lights.coldColor

function setLamps(uniforms: Uniforms, sketch: Sketch, { dark }: Sky): void {
  const { lamps, timeSec } = sketch
  uniforms.lampCount.value = lamps.length
  for (const [index, lamp] of lamps.entries()) {
    const phase = timeSec * 9 + lamp.radiusM
    const flicker = lamp.tone === 'warm' ? 0.06 * Math.sin(phase) * Math.sin(phase * 0.37) : 0
    const color = times(linear(lampColor(lamp, sketch)), (0.2 + 0.8 * dark) * (1 + flicker))
    uniforms.lampPlaces.value.set([lamp.x, lamp.y, lamp.z, lamp.radiusM * LAMP_SPILL], 4 * index)
    uniforms.lampColors.value.set(color, 4 * index)
  }
}

function setMarks(uniforms: Uniforms, { marks, lens }: Sketch): void {
  const near = marks.filter(({ at, radiusM }) => lens.shows(at.x, at.y, at.z, radiusM))
  // Where there are too many, the faintest give way.
  const chosen = sortedBy(near, ({ rim }) => rim).slice(-MOST_MARKS)
  uniforms.markCount.value = chosen.length
  for (const [index, mark] of chosen.entries()) {
    const { at, radiusM, facing = 0, halfAngle = Math.PI, color, rim, wash, filled = 0 } = mark
    const shape = [Math.cos(facing), Math.sin(facing), Math.cos(halfAngle), Math.sin(halfAngle)]
    uniforms.markPlaces.value.set([at.x, at.y, at.z, radiusM], 4 * index)
    uniforms.markShapes.value.set(shape, 4 * index)
    uniforms.markColors.value.set(color, 4 * index)
    uniforms.markInks.value.set([rim, wash, filled], 4 * index)
  }
}

export function setUniforms(uniforms: Uniforms, sketch: Sketch, sky: Sky): void {
  const { style, lens, revealed } = sketch
  // Single precision runs out after some hours, and waves would start to judder.
  uniforms.time.value = sketch.timeSec % (1000 * Math.PI)
  uniforms.toSun.value = sky.toSun
  uniforms.sun.value = sky.sun
  uniforms.ambient.value = sky.ambient
  uniforms.dark.value = sky.dark
  uniforms.clouds.value = sketch.daylight.indoors ? 0 : style.sky.clouds
  uniforms.fog.value.set([...sky.fog, style.sky.fogDensity])
  uniforms.eye.value.set(lens.eye ? [...lens.eye, 1] : [0, 0, 0, 0])
  uniforms.eyeRight.value = lens.right
  uniforms.eyeUp.value = lens.up
  uniforms.eyeForward.value = lens.forward
  uniforms.revealedCount.value = revealed.length
  uniforms.revealed.value.set(revealed.flatMap(pointAt))
  uniforms.alertColor.value = linear(style.marks.alert)
  uniforms.dangerColor.value = linear(style.marks.danger)
  const foam = sketch.patches.find(({ water }) => water)?.water?.foam
  if (foam) uniforms.foam.value = foam
  setLamps(uniforms, sketch, sky)
  setMarks(uniforms, sketch)
}
