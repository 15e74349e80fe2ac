import { defineLayer } from '#engine/surface/surface'
import type { Terrain } from './terrain'

/** The scene that the player is in, as a renderer sees it. */
export interface WorldView {
  /** Never changed in place: while this is the same object, what was built from it holds. */
  readonly terrain: Terrain
  /** For each prop, how many of its stages are left. At 0 it is gone. */
  readonly stagesLeft: Uint8Array
  /** Differs from every earlier value whenever `stagesLeft` may have changed. */
  readonly revision: number
}

export const worldLayer = defineLayer<WorldView>('world')
