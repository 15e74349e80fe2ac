import { hypot } from '#engine/base/maths'
import { vec3 } from '#engine/base/vec3'
import type { Entity } from '#engine/expr/value'
import type { KitContext } from '#engine/sim/kit-sim'
import type { Bodies } from '../../move/sim/bodies'
import { footingsOf, tileField } from '../../world_tiles/sim/fields'
import type kit from '../kit'
import { presenceOf, type Lighting, type Presence } from './presence'
import { CLOSE_STRENGTH, type Watchers } from './watchers'

/** They ask the watchers' own senses, so that what is shown is what would happen. */
export function senseFields(
  { sim, components }: KitContext<typeof kit>,
  bodies: Bodies,
  watchers: Watchers,
  lighting: () => Lighting,
) {
  const { noticeable, perception } = components

  function sight() {
    const { player, entities } = sim
    const { land } = bodies.world
    const lit = lighting()
    const eyes: { watcher: Entity; x: number; z: number; reachM: number }[] = []
    perception.eachHere((watcher) => {
      if (!noticeable.has(player) || !watchers.heeds(watcher, player)) return
      const { x, z } = entities.pos(watcher)
      eyes.push({ watcher, x, z, reachM: watchers.furthestM(watcher) })
    })
    return tileField(land.terrain, [1, CLOSE_STRENGTH], (x, z) => {
      const near = eyes.filter((eye) => hypot(eye.x - x, eye.z - z) <= eye.reachM)
      if (near.length === 0) return undefined
      const there = presenceOf(player, components, bodies, lit, vec3(x, land.heightAt(x, z), z))
      let strongest = 0
      for (const { watcher } of near) {
        const stimulus = watchers.sense(watcher, there)
        if (stimulus?.sees) strongest = Math.max(strongest, stimulus.strength)
      }
      return strongest || undefined
    })
  }

  function noise() {
    const lit = lighting()
    const noisy: Presence[] = []
    noticeable.eachHere((entity) => {
      const presence = presenceOf(entity, components, bodies, lit)
      if (presence.noiseM > 0) noisy.push(presence)
    })
    return tileField(bodies.world.land.terrain, [0, 1], (x, z) => {
      let loudest = 0
      for (const { head, noiseM } of noisy) {
        loudest = Math.max(loudest, 1 - hypot(head.x - x, head.z - z) / noiseM)
      }
      return loudest || undefined
    })
  }

  function footfall() {
    const { land } = bodies.world
    const loudest = Math.max(...footingsOf(land.terrain).map((footing) => footing.noise))
    return tileField(land.terrain, [0, loudest], (x, z) =>
      land.isWalkable(x, z) ? land.footingAt(x, z).noise : undefined,
    )
  }

  return { sight, noise, footfall }
}
