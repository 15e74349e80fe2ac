import { defineLayer } from '#engine/surface/surface'

/** A watcher's cone of sight, about its facing. */
export interface Sight {
  readonly row: number
  /** How far off it would see the player now, given the light and their cover. */
  readonly rangeM: number
  readonly halfAngle: number
}

export const sightsLayer = defineLayer<readonly Sight[]>('perception.sights')
