import { clamp, radians, wrapAngle } from '#engine/base/maths'
import type { Spot } from '../world_tiles/nav/lines'
import type { Side } from '../world_tiles/where'

// Where the things of a Map lie in a scene, in metres.

/** Where a Map's north-west corner is. */
export interface Corner {
  readonly left: number
  readonly top: number
}

export interface Rect extends Corner {
  readonly width: number
  readonly depth: number
}

export const AT_ORIGIN: Corner = { left: 0, top: 0 }

/** The entity that stands for a door has this before the door's id. */
export const DOOR_PREFIX = 'door.'

type Pair = readonly number[]

interface DoorShape {
  readonly at: Pair
  readonly facing: Side
  readonly widthTiles: number
}

export const DEGREES_OF = { east: 0, south: 90, west: 180, north: 270 } as const

export const STEP_TO = {
  east: { x: 1, z: 0 },
  south: { x: 0, z: 1 },
  west: { x: -1, z: 0 },
  north: { x: 0, z: -1 },
} as const

export const facingOf = (degrees: number): number => wrapAngle(radians(degrees))

export const spotOf = ([column = 0, row = 0]: Pair, { left, top }: Corner): Spot => ({
  x: left + column + 0.5,
  z: top + row + 0.5,
})

export const rectOf = (
  [column = 0, row = 0]: Pair,
  [width = 1, depth = 1]: Pair,
  { left, top }: Corner,
): Rect => ({ left: left + column, top: top + row, width, depth })

export const doorRect = ({ at, facing, widthTiles }: DoorShape, corner: Corner): Rect =>
  rectOf(at, STEP_TO[facing].x === 0 ? [widthTiles, 1] : [1, widthTiles], corner)

export const middleOf = ({ left, top, width, depth }: Rect): Spot => ({
  x: left + width / 2,
  z: top + depth / 2,
})

export const holds = ({ left, top, width, depth }: Rect, x: number, z: number): boolean =>
  x >= left && z >= top && x < left + width && z < top + depth

/** The middle of each of its tiles. */
export const spotsIn = ({ left, top, width, depth }: Rect): Spot[] =>
  Array.from({ length: width * depth }, (_, at) =>
    spotOf([at % width, Math.floor(at / width)], { left, top }),
  )

/** The point before a door, so far to the east or south of its middle as its width allows. */
export function doorstep(rect: Rect, facing: Side, asideM = 0): Spot {
  const { x, z } = middleOf(rect)
  const aside = (tiles: number) => clamp(asideM, (1 - tiles) / 2, (tiles - 1) / 2)
  const out = STEP_TO[facing]
  return { x: x + out.x + aside(rect.width), z: z + out.z + aside(rect.depth) }
}

/** Whether the straight way between two points runs through a rectangle, and not just along it. */
export function crosses({ left, top, width, depth }: Rect, from: Spot, to: Spot): boolean {
  let [first, last] = [0, 1]
  const within = (start: number, end: number, low: number, high: number) => {
    if (start === end) return start >= low && start < high
    const [a, b] = [(low - start) / (end - start), (high - start) / (end - start)]
    first = Math.max(first, Math.min(a, b))
    last = Math.min(last, Math.max(a, b))
    return first < last
  }
  return within(from.x, to.x, left, left + width) && within(from.z, to.z, top, top + depth)
}
