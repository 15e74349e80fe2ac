import { radians } from '#engine/base/maths'
import type { Entity } from '#engine/expr/value'
import type { Expr } from '#engine/kit/linked'
import { isWithin } from '../../world_tiles/nav/paths'
import type { Fighters } from './fighters'
import { land } from './wounds'

export const canStrike = (fighters: Fighters, self: Entity): boolean =>
  fighters.melee.state.phase.get(self) === 'idle' && fighters.isSteady(self)

export function beginBlow(fighters: Fighters, self: Entity): void {
  enter(fighters, self, 'windup', fighters.melee.params(self).windupSec)
  fighters.emit['melee.tell']({ self })
}

/** One tick of whatever blow a body has begun. */
export function carryOnBlow(fighters: Fighters, self: Entity): void {
  const { sim, melee } = fighters
  const phase = melee.state.phase.get(self)
  if (phase === 'idle') return
  if (sim.tick >= melee.state.until.get(self)) {
    const { activeSec, recoverySec, lungeM } = melee.params(self)
    if (phase === 'recovery') return fighters.breakOff(self)
    if (phase === 'active') return enter(fighters, self, 'recovery', recoverySec)
    enter(fighters, self, 'active', activeSec, lungeM.of(self))
    fighters.emit['melee.swung']({ self })
  }
  if (melee.state.phase.get(self) === 'active') sweep(fighters, self)
}

export function leap(fighters: Fighters, self: Entity, angle: number): void {
  const { sim, dodge } = fighters
  const { since, until, safeUntil, readyAt } = dodge.state
  if (!fighters.isSteady(self) || sim.tick < readyAt.get(self)) return
  const { distanceM, durationSec, safeSec, cooldownSec } = dodge.params(self)
  const ticks = Math.max(1, sim.game.ticks(durationSec.of(self)))
  fighters.breakOff(self)
  since.set(self, sim.tick)
  until.set(self, sim.tick + ticks)
  safeUntil.set(self, sim.tick + sim.game.ticks(safeSec.of(self)))
  readyAt.set(self, sim.tick + ticks + sim.game.ticks(cooldownSec.of(self)))
  fighters.carry(self, angle, distanceM.of(self), ticks)
  fighters.emit['melee.dodged']({ self })
}

function enter(
  fighters: Fighters,
  self: Entity,
  phase: 'windup' | 'active' | 'recovery',
  seconds: Expr<number>,
  lungeM = 0,
): void {
  const { sim, melee } = fighters
  const ticks = Math.max(1, sim.game.ticks(seconds.of(self)))
  melee.state.phase.set(self, phase)
  melee.state.since.set(self, sim.tick)
  melee.state.until.set(self, sim.tick + ticks)
  fighters.carry(self, sim.entities.facing.get(self), lungeM, ticks)
}

/** Meets each body in the arc, once a blow. */
function sweep(fighters: Fighters, self: Entity): void {
  const { sim, melee, bodies } = fighters
  const { met } = melee.state
  const { x, z } = sim.entities.pos(self)
  const params = melee.params(self)
  const reachM = params.reachM.of(self)
  const halfAngle = radians(params.arcDeg.of(self)) / 2
  for (const other of bodies.world.crowd.near(x, z, reachM + bodies.widestM)) {
    const id = sim.entities.id.get(other)
    if (!fighters.canHurt(self, other) || met.get(self).includes(id)) continue
    const withinM = reachM + bodies.radiusOf(other)
    if (!isWithin(bodies.world.land, x, z, sim.entities.pos(other), withinM)) continue
    if (Math.abs(fighters.aside(self, other)) > halfAngle) continue
    met.set(self, [...met.get(self), id])
    land(fighters, self, other)
  }
}
