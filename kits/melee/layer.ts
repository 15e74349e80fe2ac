import { defineLayer } from '#engine/surface/surface'

/** Where a blow that is being wound up will fall, about the body's facing. */
export interface Blow {
  readonly row: number
  /** From the body's middle, its lunge included. */
  readonly reachM: number
  readonly halfAngle: number
  /** How far the wind-up has gone, from 0 to 1. */
  readonly share: number
}

export const blowsLayer = defineLayer<readonly Blow[]>('melee.blows')
