import { inkOf, mixInk, TILE_PX, toneInk, type Ink } from '#engine/mesh/raster'
import { groundOn } from './grounds'
import { isFloor, type Square } from './cells'
import type { Paints } from './paints'

/** The thickness of a wall's top, as it shows above its face. */
const CAP_PX = 5
const SKIRTING_PX = 3

/** Which way each edge of a tile looks, and how far a pixel is from it. */
const EDGES = [
  { east: 0, south: -1, from: (_x: number, y: number) => y },
  { east: 0, south: 1, from: (_x: number, y: number) => TILE_PX - 1 - y },
  { east: -1, south: 0, from: (x: number) => x },
  { east: 1, south: 0, from: (x: number) => TILE_PX - 1 - x },
]

/**
 * How far up a wall's face the bottom of a tile is, and how tall that face is. A face takes two
 * tiles where nobody can stand behind it, and one where somebody can.
 */
function faceOn(square: Square, east = 0) {
  const at = (south: number) => square.at(east, south)
  if (at(0).isWall && isFloor(at(1))) {
    return { wall: at(0), fromPx: 0, tallPx: (isFloor(at(-1)) ? 1 : 2) * TILE_PX }
  }
  const isUpper = !isFloor(at(0)) && at(1).isWall && isFloor(at(2))
  return isUpper ? { wall: at(1), fromPx: TILE_PX, tallPx: 2 * TILE_PX } : undefined
}

/** The wall whose top covers a tile. One goes up a tile further, to meet a tall face beside it. */
function topOn(square: Square, east = 0, south = 0) {
  const cell = square.at(east, south)
  const next = square.at(east, south + 1)
  return cell.isWall ? cell : cell.isVoid && next.isWall ? next : undefined
}

const capOf = (paints: Paints, ground: number): Ink => {
  const { growth, mottled } = paints.ground(ground)
  return growth ? inkOf(growth) : toneInk(inkOf(mottled), -2)
}

/** Paints a tile that is a wall or nothing at all. What is left clear shows the backdrop. */
export function paintWall(pixels: Uint32Array, square: Square, paints: Paints): void {
  const face = faceOn(square)
  const wall = face?.wall ?? topOn(square)
  if (!wall) return
  const cap = capOf(paints, wall.ground)
  const side = groundOn(square, paints.ground(wall.ground), wall.ground)
  const isOpen = ({ east, south }: (typeof EDGES)[number]) =>
    !topOn(square, east, south) || (!face && south === 0 && faceOn(square, east) !== undefined)
  const open = EDGES.filter(isOpen)
  for (let at = 0; at < pixels.length; at++) {
    const [x, y] = [at % TILE_PX, Math.floor(at / TILE_PX)]
    const edgePx = Math.min(...open.map(({ from }) => from(x, y)))
    const upPx = face ? face.fromPx + TILE_PX - 1 - y : 0
    const underCapPx = face ? face.tallPx - CAP_PX - upPx : -TILE_PX
    const ink = side[at] ?? 0
    if (edgePx === 0 || underCapPx === 0) pixels[at] = toneInk(cap, -2.2)
    else if (underCapPx < 0) pixels[at] = edgePx === 1 ? toneInk(cap, 1) : cap
    else if (upPx < SKIRTING_PX) pixels[at] = toneInk(cap, upPx === SKIRTING_PX - 1 ? 0.8 : 0)
    else pixels[at] = underCapPx < 4 ? mixInk(toneInk(ink, -1), cap, 0.15) : toneInk(ink, -0.25)
  }
}

/** The shadow that walls to the north and the west throw on a floor. */
export function paintWallShadow(pixels: Uint32Array, square: Square): void {
  const isWall = (east: number, south: number) => square.at(east, south).isWall
  const [north, west, corner] = [isWall(0, -1), isWall(-1, 0), isWall(-1, -1)]
  if (!north && !west && !corner) return
  for (let at = 0; at < pixels.length; at++) {
    const [isWest, isNorth] = [at % TILE_PX < 4, at < 3 * TILE_PX]
    const isShaded = (north && isNorth) || (west && isWest) || (corner && isNorth && isWest)
    if (isShaded) pixels[at] = toneInk(pixels[at] ?? 0, -1.2)
  }
}
