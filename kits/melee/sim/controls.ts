import { atan2 } from '#engine/base/maths'
import { NOBODY, type Entity } from '#engine/expr/value'
import type { Ground, InputFrame } from '#engine/sim/input-frame'
import { beginBlow, canStrike, leap } from './blows'
import type { Fighters } from './fighters'

/** A press that comes this much too early is kept, since people press ahead. */
const EARLY_SEC = 0.2
/** A blow turns to a foe that is up to this far out of reach. */
const ASSIST_M = 1

const angleOf = ([east, south]: Ground) =>
  east === 0 && south === 0 ? undefined : atan2(south, east)

/** Turns the player's presses into blows and leaps. */
export function obey(fighters: Fighters, { pressed, move, aim }: InputFrame): void {
  const { sim, melee, dodge } = fighters
  const { player } = sim
  if (dodge.has(player) && pressed.includes(dodge.params(player).dodgeWith ?? '')) {
    leap(fighters, player, angleOf(move) ?? sim.entities.facing.get(player) + Math.PI)
  }
  if (!melee.has(player)) return
  const { askedUntil } = melee.state
  if (pressed.includes(melee.params(player).attackWith ?? '')) {
    askedUntil.set(player, sim.tick + sim.game.ticks(EARLY_SEC))
  }
  if (sim.tick >= askedUntil.get(player) || !canStrike(fighters, player)) return
  askedUntil.set(player, 0)
  const facing = assisted(fighters, player) ?? angleOf(aim) ?? angleOf(move)
  if (facing !== undefined) fighters.bodies.setFacing(player, facing)
  beginBlow(fighters, player)
}

function assisted(fighters: Fighters, player: Entity): number | undefined {
  const withinM = fighters.melee.params(player).reachM.of(player) + ASSIST_M
  const foe = fighters.nearestFoe(player, withinM)
  return foe === NOBODY ? undefined : fighters.bearing(player, foe)
}
