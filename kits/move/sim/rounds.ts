import type { Entity } from '#engine/expr/value'
import type { Spot } from '../../world_tiles/nav/lines'
import type { Gait } from '../tasks'
import type { Bodies } from './bodies'

const AT_STOP_M = 0.1
const MOST_TILES = 10_000

/** One tick of walking from each stop to the next, and from the last to the first. */
export function keepRound(
  bodies: Bodies,
  self: Entity,
  route: readonly Spot[],
  pauseSec: number,
  gait: Gait,
): void {
  const { sim, state } = bodies
  const { going, restUntil, stops } = state
  if (going.get(self)) restUntil.set(self, sim.tick + sim.game.ticks(pauseSec))
  const stop = route[stops.get(self) % route.length]
  if (!stop || going.get(self) || sim.tick < restUntil.get(self)) return
  bodies.walkTo(self, stop, { withinM: AT_STOP_M, gait, reason: 'task', mostTiles: MOST_TILES })
  stops.set(self, stops.get(self) + 1)
}
