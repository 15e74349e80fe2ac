import { lerp } from '#engine/base/maths'
import { vec3, type Vec3 } from '#engine/base/vec3'
import type { Entity } from '#engine/expr/value'
import type { KitContext } from '#engine/sim/kit-sim'
import type { Bodies } from '../../move/sim/bodies'
import type kit from '../kit'

type Components = KitContext<typeof kit>['components']
export type Senses = ReturnType<Components['perception']['params']>

/** How dark the sky is, and how bright a point, each from 0 to 1. */
export interface Lighting {
  readonly darkness: number
  at(point: Vec3): number
}

/** How much a body gives itself away in one tick, whoever is watching. */
export interface Presence {
  readonly entity: Entity
  readonly head: Vec3
  /** What is left of it to see after cover and stooping, from 0 to 1. */
  readonly exposure: number
  readonly darkness: number
  /** How much it stands out against the dark, from 0 to 1. Cover is no help against this. */
  readonly glow: number
  readonly noiseM: number
}

/** Slower than this makes no sound. */
const STILL_MPS = 0.2

export function presenceOf(
  entity: Entity,
  { noticeable }: Components,
  { sim, world, state }: Bodies,
  lighting: Lighting,
  pos = sim.entities.pos(entity),
): Presence {
  const params = noticeable.params(entity)
  const gait = state.gait.get(entity)
  const stoop = gait === 'sneak' ? params.sneakMul.of(entity) : 1
  const isMoving = state.speedMps.get(entity) > STILL_MPS
  const { darkness } = lighting
  const { noise } = world.land.footingAt(pos.x, pos.z)
  return {
    entity,
    head: vec3(pos.x, pos.y + params.heightM, pos.z),
    exposure: (1 - world.land.coverAt(pos.x, pos.z)) * stoop,
    darkness,
    glow: darkness > 0 ? darkness * lighting.at(pos) : 0,
    noiseM: isMoving ? params[`${gait}NoiseM`].of(entity) * noise : 0,
  }
}

export function sightRangeM(watcher: Entity, senses: Senses, seen: Presence): number {
  const dimmed = lerp(1, senses.darkMul.of(watcher), seen.darkness)
  return senses.sightM.of(watcher) * Math.min(1, Math.max(dimmed * seen.exposure, seen.glow))
}
