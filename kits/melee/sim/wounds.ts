import type { Entity } from '#engine/expr/value'
import type { Fighters, Part } from './fighters'

/** A blow has reached a body, which may yet dodge it or take it on its plate. */
export function land(fighters: Fighters, attacker: Entity, self: Entity): void {
  const { sim, emit, melee, dodge, vulnerable } = fighters
  if (sim.tick < dodge.state.safeUntil.get(self)) return emit['melee.evaded']({ self, attacker })
  const { plateMul, backMul } = vulnerable.params(self)
  const part = fighters.partFacing(self, attacker)
  const share = part === 'body' ? 1 : (part === 'plate' ? plateMul : backMul).of(self)
  if (part === 'plate') emit['melee.rang']({ self, attacker })
  wound(fighters, attacker, self, melee.params(attacker).damage.of(attacker) * share, part)
}

export function wound(
  fighters: Fighters,
  attacker: Entity,
  self: Entity,
  amount: number,
  part: Part,
): void {
  const { sim, emit, vulnerable } = fighters
  const { state } = vulnerable
  if (amount <= 0 || state.down.get(self)) return
  const params = vulnerable.params(self)
  const stat = sim.stats.get(params.stat)
  const before = stat.get(self)
  stat.add(self, -amount)
  state.since.set(self, sim.tick)
  emit['melee.hit']({ self, attacker, damage: before - stat.get(self), part })

  const ticks = part === 'plate' ? 0 : sim.game.ticks(params.staggerSec.of(self))
  if (ticks === 0) return
  fighters.breakOff(self)
  state.staggeredUntil.set(self, sim.tick + ticks)
  const knockM = attacker === self ? 0 : params.knockM.of(self)
  fighters.carry(self, fighters.bearing(attacker, self), knockM, ticks)
}

/** Cold and rules spend a stat as well as blows do, so being down is read from the stat itself. */
export function checkFooting(fighters: Fighters, self: Entity): void {
  const { sim, emit, vulnerable } = fighters
  const { down, since } = vulnerable.state
  const stat = sim.stats.get(vulnerable.params(self).stat)
  const isDown = stat.get(self) <= Math.max(0, stat.min)
  if (isDown) fighters.carry(self, 0, 0, 1)
  if (isDown === down.get(self)) return
  down.set(self, isDown)
  if (!isDown) return
  since.set(self, sim.tick)
  fighters.breakOff(self)
  emit['melee.downed']({ self })
}
