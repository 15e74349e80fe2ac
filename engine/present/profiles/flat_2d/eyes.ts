import { TILE_PX } from '../../../mesh/raster'
import type { Sketch, Standee } from '../../sketch'
import type { Eyes } from '../../view'
import { artPointOf, cornerOf } from './page'
import { Placing } from './placing'
import { isRevealed } from './standees'

/** A subject is seen while this much of it is uncovered. */
const LEAST_SHOWN = 0.25
/** What stands this near a subject with no sprite of its own, such as a light's lamp, is it. */
const SAME_SPOT_M = 0.3

function pixelsOf(standee: Standee): (readonly [x: number, y: number])[] {
  const placing = Placing.of(standee)
  const pixels: [number, number][] = []
  for (let y = placing.top; y < placing.bottom; y++) {
    for (let x = placing.left; x < placing.right; x++) if (placing.covers(x, y)) pixels.push([x, y])
  }
  return pixels
}

function isInFrame({ lens }: Sketch, [x, y]: readonly [number, number]): boolean {
  return lens.project([x / TILE_PX, 0, y / TILE_PX]).every((part) => Math.abs(part) <= 1)
}

/** Both go by the very pixels that are drawn. */
export const eyes: Eyes = {
  pick({ lens, standees }, u, v, picks) {
    const [left, top] = cornerOf(lens)
    const x = left + (u + 1) * lens.halfWidthM * TILE_PX
    const y = top + (1 - v) * lens.halfHeightM * TILE_PX
    const under = standees.findLast(
      (standee) => picks(standee.thing) && Placing.of(standee).covers(Math.floor(x), Math.floor(y)),
    )
    return { point: [x / TILE_PX, y / TILE_PX], thing: under?.thing }
  },

  sees(sketch, { id, pos }) {
    const { standees } = sketch
    const index = standees.findIndex(({ thing }) => thing.id === id)
    const own = standees[index]
    const [x, y] = artPointOf({ ...pos, y: 0.3 })
    const drawn = own ? pixelsOf(own) : []
    const pixels = drawn.length > 0 ? drawn : [[Math.floor(x), Math.floor(y)] as const]
    const inFrame = pixels.filter((pixel) => isInFrame(sketch, pixel))
    if (2 * inFrame.length < pixels.length) return 'out of frame'
    const isAt = (spot: { x: number; z: number }) =>
      Math.hypot(spot.x - pos.x, spot.z - pos.z) < SAME_SPOT_M
    if (own ? isRevealed(sketch, own) : sketch.revealed.some(isAt)) return 'seen'
    const before = own
      ? standees.slice(index + 1)
      : standees.filter(({ thing }) => thing.z > pos.z && !isAt(thing))
    const covering = before.map((standee) => Placing.of(standee))
    const shown = inFrame.filter((pixel) => !covering.some((one) => one.covers(...pixel)))
    return shown.length >= LEAST_SHOWN * pixels.length ? 'seen' : 'hidden'
  },
}
