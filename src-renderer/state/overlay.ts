import { sortedBy } from '#engine/base/order'
import { vec3, type Vec3 } from '#engine/base/vec3'
import type { Heat } from '#engine/run/heat'
import type { GroundField } from '#engine/surface/fields'
import type { Surface } from '#engine/surface/surface'
import { create } from 'zustand'
import { playhead } from './playback'

/** Where one event happened over some runs. */
export interface HeatMap {
  readonly event: string
  readonly heat: Heat
  readonly runs: number
  /** How many different worlds the runs were played in. */
  readonly worlds: number
}

/** No field's id has a space in it. */
export const HEAT_MAP = 'heat map'

interface Overlay {
  /** A field's id, HEAT_MAP, or nothing. */
  readonly shown: string
  /** The latest that was made. It can be shown again until the pack closes. */
  readonly heatMap: HeatMap | undefined
  /** Where the preview looks, in place of the game's own camera. */
  readonly lookAt: { readonly scene: string; readonly point: Vec3 } | undefined
}

/** What is laid over the ground in the preview. */
export const useOverlay = create<Overlay>(() => ({
  shown: '',
  heatMap: undefined,
  lookAt: undefined,
}))

export const showOverlay = (shown: string): void =>
  useOverlay.setState({ shown, lookAt: undefined })

export function overlayField(surface: Surface): GroundField | undefined {
  const { shown, heatMap } = useOverlay.getState()
  return shown === HEAT_MAP ? heatMap?.heat.fieldIn(surface.scene) : surface.field(shown)
}

export function lookAt(x: number, z: number): void {
  const surface = playhead.sim?.surface()
  if (!surface) return
  const height = surface.field('height')
  const y = (height?.type === 'scalar' && height.at(x, z)) || 0
  useOverlay.setState({ lookAt: { scene: surface.scene, point: vec3(x, y, z) } })
}

/** The busiest squares of the scene in the preview, busiest first. */
export function hotSpots({ heat }: HeatMap) {
  const here = heat.cells.filter(({ scene }) => scene === playhead.sim?.scene.value)
  return sortedBy(here, ({ count }) => -count)
}

export function showHeatMap(heatMap: HeatMap): void {
  useOverlay.setState({ shown: HEAT_MAP, heatMap, lookAt: undefined })
  const [hottest] = hotSpots(heatMap)
  if (hottest) lookAt(hottest.x, hottest.z)
}
