import type { Notes } from '#engine/present/notes'
import { RAMPS, shadingOf, type Ramp } from '#engine/present/shading'
import type { Shading } from '#engine/present/sketch'
import type { Surface } from '#engine/surface/surface'
import { HEAT_MAP, overlayField } from '../../state/overlay'

export const rampOf = (shown: string): Ramp => (shown === HEAT_MAP ? RAMPS.heat : RAMPS.field)

/** Paints the overlay for the stage, and again only for another tick or other ground. */
export function shaderOf(shown: string): Notes['shade'] {
  if (shown === '') return undefined
  let last: { surface: Surface; where: string; shading: Shading | undefined } | undefined
  return (surface, extent) => {
    const where = Object.values(extent).join()
    if (last?.surface !== surface || last.where !== where) {
      const field = overlayField(surface)
      last = { surface, where, shading: field && shadingOf(field, extent, rampOf(shown)) }
    }
    return last.shading
  }
}
