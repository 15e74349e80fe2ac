import { cos, radians, sin, TAU } from '../base/maths'
import { ORIGIN, vec3 } from '../base/vec3'
import type { Point } from '../mesh/affine'
import { FacetWriter } from '../mesh/facets'
import type { Mesh } from '../mesh/mesh'
import { inkOf, newRaster, RISE, TILE_PX } from '../mesh/raster'
import { jointsIn, stanceIn } from '../mesh/stance'
import type { Pose } from '../surface/surface'
import { Lens } from './lens'
import type { Look } from './look'
import type { Patch, Plot, Sketch } from './sketch'
import { standeesOf } from './standees'

/** How a Model is shown by itself. */
export interface Turn {
  readonly model: string
  readonly variant: number
  readonly pose: Pose
  /** How far through the pose it is, from 0 to 1. */
  readonly share: number
  readonly angleDeg: number
  readonly isNight: boolean
}

const SIDES = 24
const PITCH_DEG = 24

/** A floor of rings half a metre wide, to judge sizes by. */
function floorOf(look: Look, radiusM: number): Patch {
  const writer = new FacetWriter()
  const finish = look.finish(undefined)
  const at = (ringM: number, side: number): Point => [
    ringM * cos((TAU * side) / SIDES),
    0,
    -ringM * sin((TAU * side) / SIDES),
  ]
  for (let ringM = 0; ringM < radiusM; ringM += 0.5) {
    const coat = {
      color: ringM % 1 ? ([0.5, 0.53, 0.56] as const) : ([0.56, 0.59, 0.62] as const),
      finish,
    }
    for (let side = 0; side < SIDES; side++) {
      const [inner, outer] = [at(ringM, side), at(ringM + 0.5, side + 1)]
      writer.add([inner, at(ringM + 0.5, side), outer], coat)
      if (ringM > 0) writer.add([inner, outer, at(ringM, side + 1)], coat)
    }
  }
  const [low, high] = [vec3(-radiusM, 0, -radiusM), vec3(radiusM, 0, radiusM)]
  return { facets: writer.done(), castingCorners: 0, low, high }
}

/** A floor of whole tiles, as far as the picture reaches. */
function chequerOf(reachTiles: number): Plot {
  const [light, dark] = [inkOf([0.56, 0.59, 0.62]), inkOf([0.5, 0.53, 0.56])]
  const side = 2 * reachTiles * TILE_PX
  const raster = newRaster(side, side)
  const isDark = (at: number) => (((at % side) / TILE_PX) ^ (at / side / TILE_PX)) & 1
  const pixels = raster.pixels.map((_, at) => (isDark(at) ? dark : light))
  return { ...raster, pixels, left: -reachTiles, top: -reachTiles, foam: light }
}

/** The same sketch as a flat game would draw it, with the Model turned to face us at first. */
function flattened(sketch: Sketch, look: Look, { heightM, radiusM }: Mesh): Sketch {
  const { aspect } = sketch.lens
  const viewHeightM = 1.2 * Math.max(2.5, heightM * RISE + 1.5 * radiusM, (2 * radiusM) / aspect)
  const framing = { yawDeg: 0, pitchDeg: 90, viewHeightM, distanceM: 1, snapTexels: true }
  const reach = Math.min(Math.ceil(viewHeightM * Math.max(1, aspect)), 64)
  const flat = {
    ...sketch,
    lens: new Lens(framing, [0, 0, -heightM * RISE * 0.42], aspect),
    lamps: sketch.lamps.map((lamp) => ({
      ...lamp,
      ...vec3(-radiusM, 0, 0),
      radiusM: viewHeightM / 2,
    })),
    patches: [],
    plots: [look.workshop.plots.of(`floor ${reach}`, () => chequerOf(reach))],
    things: sketch.things.map((thing) => ({ ...thing, facing: thing.facing + radians(75) })),
  }
  return { ...flat, standees: standeesOf(flat, look) }
}

/** A Model alone on a floor, in its game's light. By night it gives light, and a lamp shines on it. */
export function turntableSketch(look: Look, turn: Turn, aspect: number): Sketch {
  const mesh = look.mesh(turn.model)
  const sketch = roundSketch(look, mesh, turn, aspect)
  return look.isFlat ? flattened(sketch, look, mesh) : sketch
}

function roundSketch(look: Look, mesh: Mesh, turn: Turn, aspect: number): Sketch {
  const { figure, heightM } = mesh
  const radiusM = Math.min(Math.ceil(2 * mesh.radiusM + 0.5) / 2, 100)
  const floor = look.workshop.patches.of(`floor ${radiusM}`, () => floorOf(look, radiusM))
  const tallM = heightM * cos(radians(PITCH_DEG)) + 1.5 * radiusM * sin(radians(PITCH_DEG))
  const viewHeightM = 1.25 * Math.max(tallM, (1.8 * radiusM) / aspect)
  const framing = {
    yawDeg: 30,
    pitchDeg: PITCH_DEG,
    viewHeightM,
    distanceM: 2 * viewHeightM,
    snapTexels: false,
  }
  const timeSec = turn.share * (figure.clips[turn.pose]?.cycleSec ?? 1)
  // It stands out of the picture on the left, so that its halo is not seen.
  const asideM = viewHeightM * aspect + 1
  const lamp = {
    ...vec3(-asideM * 0.6, heightM, asideM),
    radiusM: 2.4 * asideM,
    tone: 'warm' as const,
  }
  return {
    style: look.style,
    timeSec: 0,
    daylight: turn.isNight ? { hour: 0, nightfall: 1 } : { hour: 11, nightfall: 0 },
    lens: new Lens(framing, [0, heightM * 0.42, 0], aspect),
    revealed: [],
    lamps: turn.isNight ? [lamp] : [],
    patches: [floor],
    things: [
      {
        ...ORIGIN,
        id: turn.model,
        picks: false,
        mesh,
        variant: turn.variant,
        facing: radians(turn.angleDeg),
        scale: 1,
        joints: jointsIn(figure, stanceIn(figure, turn.pose, turn.share, timeSec)),
        acting: { pose: turn.pose, share: turn.share, timeSec },
        lit: turn.isNight,
        spent: turn.pose === 'down' ? turn.share : 0,
      },
    ],
    plots: [],
    standees: [],
    marks: [],
    sparks: [],
    beams: [],
  }
}
