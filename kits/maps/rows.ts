import type { TileMap } from './map'

/** In `tiles`: no tile at all. */
export const GAP = ' '

/** In `heights`: each level's character, lowest first. */
export const HEIGHTS = '0123456789abcdefghijklmnopqrstuvwxyz'

/** A space counts as 0, so that `heights` can have the outline that `tiles` has. */
export const heightOf = (character: string | undefined): number =>
  character === undefined ? 0 : Math.max(0, HEIGHTS.indexOf(character))

export interface Size {
  readonly width: number
  readonly depth: number
}

export const sizeOf = ({ tiles }: Pick<TileMap, 'tiles'>): Size => ({
  width: tiles[0]?.length ?? 0,
  depth: tiles.length,
})
