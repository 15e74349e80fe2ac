import { required } from '#engine/base/invariant'
import type { Autotiles } from '#engine/media/autotiles'
import { between } from '#engine/mesh/affine'
import { inkOf, type Ink } from '#engine/mesh/raster'
import type { Coats, GroundCoat } from '../coats'
import { tilesOf } from './patterns'

export interface GroundPaint extends GroundCoat {
  readonly tiles: readonly Uint32Array[]
  /** An artist's tiles, which have their own edges. */
  readonly drawn: Autotiles | undefined
}

/** Water is darkest this many levels down. */
export const DEEPEST = 4

/** A Biome's colours and patterns, ready to paint with. */
export class Paints {
  private readonly grounds: readonly GroundPaint[]
  readonly foam: Ink

  constructor(
    readonly coats: Coats,
    drawn: readonly (Autotiles | undefined)[] = [],
  ) {
    this.foam = inkOf(coats.foam)
    this.grounds = coats.grounds.map((coat, index) => ({
      ...coat,
      drawn: drawn[index],
      tiles: tilesOf(coat),
    }))
  }

  ground(index: number): GroundPaint {
    return required(this.grounds[index], 'such ground')
  }

  water(depth: number): Ink {
    const share = (Math.min(depth, DEEPEST) - 1) / (DEEPEST - 1)
    return inkOf(between(this.coats.shallows, this.coats.deep, share))
  }
}
