import { dot, plus, times, unit, type Point } from '#engine/mesh/affine'
import type { Triangle } from '#engine/mesh/figure'
import type { Mesh } from '#engine/mesh/mesh'
import {
  inkOf,
  mixInk,
  newRaster,
  RISE,
  TILE_PX,
  toneInk,
  type Cutout,
  type Sprite,
} from '#engine/mesh/raster'
import { scatter } from '#engine/mesh/scatter'
import { boxOf, Depths, NOTHING, weightsIn } from './depths'
import { facesOf, walks, type Face, type Sitting } from './faces'
import { outline } from './outline'
import { chooseSample } from './vote'

/** Sprites are lit from the upper left, at every hour. */
const TO_SUN = unit([-0.42, 0.82, 0.39])
/** The cosines at which a face drops a tone, from two above its own colour to two below. */
const TONES = [0.95, 0.7, 0.22, -0.15]
/** From 30° above, a metre of ground is half a metre of picture. */
const FORESHORTENED = 0.5
/** How far east a shadow falls for each metre of height. */
const SHADOW_LEAN = 0.22
const SHADE = inkOf([0, 0, 0])
const WHITE = inkOf([1, 1, 1])

type Projection = (point: Point) => Point

const fromSun: Projection = ([x, y, z]) => [
  (x - (y * TO_SUN[0]) / TO_SUN[1]) * TILE_PX,
  (z - (y * TO_SUN[2]) / TO_SUN[1]) * TILE_PX,
  y,
]

/** What is under the ground, such as a root, is left out, as are holes in a texture. */
function render(faces: readonly Face[], project: Projection, finest: number) {
  const triangles = faces.map(({ corners: [a, b, c] }): Triangle => [
    project(a),
    project(b),
    project(c),
  ])
  const box = boxOf(triangles)
  const depths = new Depths(box, box.width * box.height > 256 * 256 ? 1 : finest)
  for (const [index, triangle] of triangles.entries()) {
    const [a = 0, b = 0, c = 0] = faces[index]?.corners.map(([, y]) => y) ?? []
    const inkAt = faces[index]?.inkAt
    const keeps = (u: number, v: number) =>
      a + u * (b - a) + v * (c - a) > -0.01 && inkAt?.([1 - u - v, u, v]) !== 0
    depths.add(index, triangle, keeps)
  }
  return { depths, triangles }
}

/** A sheet with no back, such as an imported leaf, is lit on the side that we see. */
const turnedToUs = (face: Face): Face =>
  face.inkAt && dot(face.normal, [0, FORESHORTENED, RISE]) < 0
    ? { ...face, normal: times(face.normal, -1) }
    : face

/** Leaves are drawn as rows of small scales, each lighter above than below. */
function leafiness(x: number, y: number): number {
  const row = Math.floor(y / 3)
  const column = Math.floor((x + 2 * (row & 1)) / 4)
  const across = x + 2 * (row & 1) - 4 * column
  const isRim = y - 3 * row === (across === 0 || across === 3 ? 1 : 2)
  return 0.34 * (scatter(column, row, 5) - 0.5) + (isRim ? -0.2 : 0.05)
}

function toneOf({ normal, coat }: Face, x: number, y: number, isShaded: boolean): number {
  const { sway, grain, gloss } = coat.finish
  const facing = dot(normal, TO_SUN)
  const cosine = (isShaded ? Math.min(facing, 0.12) : facing) + (sway ? leafiness(x, y) : 0)
  const tone = 2 - TONES.filter((least) => cosine < least).length
  if (sway) return tone
  if (gloss) return tone > 0 ? tone * (1 + gloss) : tone
  // A rough material is flecked with short dashes.
  const fleck = scatter((x + (y & 1)) >> 1, y, 9)
  const flecks = Math.max(0, grain - 0.3) * 0.45
  return Math.min(tone, 1) * 0.9 + (fleck < flecks ? -0.55 : fleck > 1 - flecks ? 0.6 : 0)
}

/** Whether it is as deep as a tile, or deeper than it is tall. What is not looks better from 30°. */
function coversGround(faces: readonly Face[]): boolean {
  let [north, south, top] = [0, 0, 0]
  for (const [, y, z] of faces.flatMap(({ corners }) => corners)) {
    north = Math.min(north, z)
    south = Math.max(south, z)
    top = Math.max(top, y)
  }
  return south - north >= Math.min(0.95, 2 * top)
}

function shadowOf(faces: readonly Face[], ground: number): Cutout {
  const cast: Projection = ([x, y, z]) => [
    (x + y * SHADOW_LEAN) * TILE_PX,
    z * ground * TILE_PX + 1,
    y,
  ]
  const { box, nearest } = render(faces, cast, 1).depths
  const pixels = Uint32Array.from(nearest, (face) => (face === NOTHING ? 0 : SHADE))
  return { width: box.width, height: box.height, pixels, footX: -box.left, footY: -box.top }
}

/**
 * A mesh as pixel art: a few tones of each colour, and a dark line round it. It is the same to the
 * bit on every engine. What does not walk also shades itself and the ground.
 */
export function bake(mesh: Mesh, sitting: Sitting): Sprite {
  const faces = facesOf(mesh, sitting).map(turnedToUs)
  const ground = sitting.squared && coversGround(faces) ? 1 : FORESHORTENED
  const seen: Projection = ([x, y, z]) => [
    x * TILE_PX,
    (z * ground - y * RISE) * TILE_PX,
    y * ground + z * RISE,
  ]
  const isStill = !walks(mesh.figure)
  const { depths, triangles } = render(faces, seen, 3)
  const sunlit = isStill ? render(faces, fromSun, 2).depths : undefined
  const isShaded = ({ corners, normal }: Face, weights: Point) => {
    const [a, b, c] = corners
    const at = plus(plus(times(a, weights[0]), times(b, weights[1])), times(c, weights[2]))
    const [x, y, heightM] = fromSun(plus(at, times(normal, 0.05)))
    return sunlit !== undefined && sunlit.nearnessAt(x, y) > heightM + 0.12
  }

  const { left, top, width, height } = depths.box
  const raster = newRaster(width, height)
  const glows = new Uint8Array(width * height)
  const nearness = new Float32Array(width * height)
  for (let at = 0; at < glows.length; at++) {
    const [x, y] = [at % width, Math.floor(at / width)]
    const sample = chooseSample(depths, faces, x, y)
    const index = depths.nearest[sample] ?? NOTHING
    const [face, triangle] = [faces[index], triangles[index]]
    if (!face || !triangle) continue
    const { finish } = face.coat
    const weights = weightsIn(triangle, ...depths.placeOf(sample))
    const ink = face.inkAt?.(weights) ?? face.coat.ink
    const tone = toneOf(face, left + x, top + y, isShaded(face, weights))
    raster.pixels[at] = finish.glow ? mixInk(ink, WHITE, tone > 0 ? 0.15 : 0) : toneInk(ink, tone)
    glows[at] = 255 * finish.glow
    nearness[at] = depths.nearness[sample] ?? 0
  }
  const shadow = isStill ? shadowOf(faces, ground) : undefined
  // A heavy line would be most of a flower or a tuft.
  const weight = mesh.heightM < 0.4 || (mesh.leans && mesh.heightM < 1.2) ? 0.22 : 0.6
  return { ...outline(raster, nearness, glows, weight), footX: -left, footY: -top, glows, shadow }
}
