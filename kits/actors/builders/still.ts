import type { ContentOf } from '#engine/kit/field'
import type { Figure, Piece, Triangle } from '#engine/mesh/figure'
import type { paintFields } from '../parts'

export const stillPiece = (
  triangles: readonly Triangle[],
  { color, material }: ContentOf<typeof paintFields>,
): Piece => ({ triangles, color, material, joint: -1, shown: 'always' })

/** A Figure with no joints. */
export const stillFigure = (variants: number, build: (variant: number) => Piece[]): Figure => ({
  joints: [],
  clips: {},
  variants: Array.from({ length: variants }, (_, variant) => build(variant)),
})
