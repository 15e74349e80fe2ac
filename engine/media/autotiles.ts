import { required } from '../base/invariant'
import type { Pixels } from './pixels'

/** A Tileset, cut up. */
export interface Autotiles {
  /** Changes when the tiles do. */
  readonly key: string
  readonly tilePx: number
  /** The tiles that fit each of the 256 masks. */
  readonly byMask: readonly (readonly Pixels[])[]
}

/**
 * The tile for a cell. `mask` has a bit for each neighbour of the same ground: 1 is north, 2 is
 * north-east, and so on clockwise to 128. `hash` picks among tiles that fit equally well.
 */
export function autotileAt({ byMask }: Autotiles, mask: number, hash: number): Pixels {
  const fitting = byMask[mask] ?? []
  return required(fitting[(hash >>> 0) % fitting.length], `tile for the mask ${mask}`)
}
