import type { Autotiles } from '#engine/media/autotiles'
import { cut, type Pixels } from '#engine/media/pixels'
import { CORNERS, planTiles, SIDES, type Tileset } from './tile-plan'
import type { Tiled } from './tiled'

/** The ground reaches a corner only if it reaches both sides that meet there. */
function reachOf(mask: number): number {
  const sides = mask & SIDES
  return sides | (mask & CORNERS & (sides << 1) & ((sides >> 1) | (sides << 7)))
}

const bitsIn = (mask: number): number => (mask === 0 ? 0 : (mask & 1) + bitsIn(mask >> 1))

function withColorCleared(tile: Pixels, hex: string | undefined): Pixels {
  const { rgba } = tile
  const clear = Number.parseInt(hex?.replace('#', '') ?? '', 16)
  for (let at = 0; at < rgba.length && hex !== undefined; at += 4) {
    const color = rgba.subarray(at, at + 3).reduce((bits, channel) => bits * 256 + channel, 0)
    if (color === clear) rgba[at + 3] = 0
  }
  return tile
}

/** Gives every mask the tiles that fit it, or those that come nearest. */
export function cutTiles(set: Tileset, from: Pixels, tiled?: Tiled): Omit<Autotiles, 'key'> {
  const { tiles, bits } = planTiles(set, from, tiled)
  const pieces = tiles.map(({ rect }) => withColorCleared(cut(from, rect), tiled?.clearColor))
  const byMask = Array.from({ length: 256 }, (_, mask) => {
    // A wrong side shows far more than all four corners do.
    const faults = tiles.map((tile) => {
      const wrong = (tile.mask ^ reachOf(mask)) & bits
      return 5 * bitsIn(wrong & SIDES) + bitsIn(wrong & CORNERS)
    })
    const least = Math.min(...faults)
    return pieces.filter((_piece, index) => faults[index] === least)
  })
  return { tilePx: pieces[0]?.width ?? 0, byMask }
}
