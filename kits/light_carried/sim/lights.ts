import { distance, type Vec3 } from '#engine/base/vec3'
import type { Entity } from '#engine/expr/value'
import type { KitContext } from '#engine/sim/kit-sim'
import type { Light } from '#engine/surface/surface'
import type kit from '../kit'

type Context = KitContext<typeof kit>

/** A light is at its fullest out to this share of its radius, and fades from there. */
const FULL_SHARE = 0.5

/** The lights that burn where the player is. */
export class Lights {
  /** Set while a radius is read, so that one which asks for `light_at` does not ask for ever. */
  private isListing = false

  constructor(private readonly context: Context) {}

  burning(): (Light & { readonly row: Entity })[] {
    if (this.isListing) return []
    const { sim, components } = this.context
    const { lamp, light } = components
    const found: (Light & { row: Entity })[] = []
    const add = (row: Entity, { id, radiusM, tone }: ReturnType<typeof light.params>) => {
      const shone = { id, row, tone, pos: sim.entities.pos(row), radiusM: radiusM.of(row) }
      if (shone.radiusM > 0) found.push(shone)
    }
    this.isListing = true
    lamp.eachHere((entity) => {
      if (lamp.state.lit.get(entity)) add(entity, lamp.params(entity))
    })
    light.eachHere((entity) => add(entity, light.params(entity)))
    this.isListing = false
    return found
  }

  /** From 0 to 1. */
  at(point: Vec3, lights: readonly Light[] = this.burning()): number {
    let brightest = 0
    for (const { pos, radiusM } of lights) {
      brightest = Math.max(brightest, (1 - distance(pos, point) / radiusM) / (1 - FULL_SHARE))
    }
    return Math.min(1, brightest)
  }
}
