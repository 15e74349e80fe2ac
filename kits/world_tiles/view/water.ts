import { clamp, hypot } from '#engine/base/maths'
import { between } from '#engine/mesh/affine'
import { eased } from '#engine/mesh/scatter'
import { CLEAR_M, type Water } from '#engine/present/sketch'
import { waterY } from '../terrain'
import { halvesOf, type Mesher } from './ground'
import { isWet, pointAt, type Corner, type Relief } from './relief'

/** How far from the shore water still knows of it. */
export const SHORE_TILES = 6

/** The level of the water over a tile or lapping at it, if there is any. */
function waterAt(relief: Relief, x: number, z: number): number | undefined {
  const own = relief.tile(x, z)
  if (isWet(own)) return own.water
  for (let side = 0; side < 9; side++) {
    const beside = relief.tile(x + (side % 3) - 1, z + Math.floor(side / 3) - 1)
    if (isWet(beside) && beside.water <= own.level) return beside.water
  }
  return undefined
}

/** The middles of the dry tiles that have water beside them. */
function shoreNear(relief: Relief, left: number, top: number, size: number): [number, number][] {
  const shore: [number, number][] = []
  for (let z = top - SHORE_TILES; z < top + size + SHORE_TILES; z++) {
    for (let x = left - SHORE_TILES; x < left + size + SHORE_TILES; x++) {
      if (!isWet(relief.tile(x, z)) && waterAt(relief, x, z)) shore.push([x + 0.5, z + 0.5])
    }
  }
  return shore
}

export function waterOf(
  { relief, coats }: Mesher,
  left: number,
  top: number,
  size: number,
): Water | undefined {
  const { biome } = relief.grid
  const [positions, colors, shores]: [number[], number[], number[]] = [[], [], []]
  let shore: [number, number][] | undefined

  const add = (corner: Corner, level: number) => {
    const surfaceY = waterY(biome, level)
    const [x, bedY, z] = pointAt(corner, surfaceY / biome.levelHeightM)
    // Against a bank or a cliff the water ends at the face, however deep it is there.
    const meetsFace = corner.points.length > 1 && corner.high >= level
    const depthM = meetsFace ? 0.02 : surfaceY - bedY
    shore ??= shoreNear(relief, left, top, size)
    const nearest = (least: number, [dryX, dryZ]: [number, number]) =>
      Math.abs(dryX - x) < least ? Math.min(least, hypot(dryX - x, dryZ - z)) : least
    const awayM = shore.reduce(nearest, SHORE_TILES - 0.5) - 0.5
    const deep = clamp((0.45 * awayM) / SHORE_TILES + (0.36 * depthM) / CLEAR_M, 0, 1)
    const [red, green, blue] = between(coats.shallows, coats.deep, eased(deep))
    positions.push(x, surfaceY, z)
    colors.push(255 * red, 255 * green, 255 * blue, 0)
    // Breakers roll in from the sea alone.
    shores.push(depthM, level === biome.water.level ? awayM : SHORE_TILES)
  }

  for (let z = top; z < top + size; z++) {
    for (let x = left; x < left + size; x++) {
      const level = waterAt(relief, x, z)
      if (level === undefined) continue
      for (const corner of halvesOf(relief, x, z).flat()) add(corner, level)
    }
  }
  if (positions.length === 0) return undefined
  return {
    positions: new Float32Array(positions),
    colors: new Uint8ClampedArray(colors),
    shores: new Float32Array(shores),
    foam: coats.foam,
  }
}
