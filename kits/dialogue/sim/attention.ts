import { NOBODY, type Entity } from '#engine/expr/value'
import type { Bodies } from '../../move/sim/bodies'

/** How long after the last word its task takes it on its way again. */
const LINGER_SEC = 0.75

/** Whether talk may stop a body. A walk that an action ordered goes on. */
export function isAtLeisure({ move, state }: Bodies, body: Entity): boolean {
  if (!move.has(body)) return false
  return !state.going.get(body) || ['task', 'click'].includes(state.reason.get(body))
}

/** For one tick, has a body stand and face the player. */
export function attend(bodies: Bodies, body: Entity): void {
  const { sim, state } = bodies
  const { player } = sim
  if (player === NOBODY || body === player || !isAtLeisure(bodies, body) || !sim.isHere(body))
    return
  bodies.stop(body)
  bodies.face(body, sim.entities.pos(player))
  state.restUntil.set(body, sim.tick + sim.game.ticks(LINGER_SEC))
}
