import type { JsonObject } from '#engine/base/json'
import { Scope, type Value } from '#engine/expr/value'
import { play as playPlan } from '#engine/run/playthrough'
import { NO_INPUT, type Command } from '#engine/sim/input-frame'
import type { Sim } from '#engine/sim/sim'
import { play } from '../rig'

// For tests: a player's doings in few words.

export const HANDS: JsonObject[] = [
  { component: 'body' },
  { component: 'move' },
  { component: 'use' },
]

export const TAP = { pressed: ['use'], down: ['use'] }

export const read = (sim: Sim, src: string): Value => sim.look(src).read(new Scope())

export const held = (sim: Sim): Record<string, number> =>
  Object.fromEntries(sim.holdings.of(sim.player))

/** Why a command is refused, having made sure that the player is told and that nothing changes. */
export function refusalOf(sim: Sim, command: Command): string | undefined {
  const before = sim.snapshot()
  const idle = play(sim, 1).hash()
  sim.restore(before)
  const [receipt] = sim.step({ ...NO_INPUT, commands: [command] })
  if (!receipt || receipt.ok) return undefined
  if (sim.hash() !== idle) throw new Error('The refused command changed the state.')
  if (sim.message?.text !== receipt.reason) throw new Error('The player was not told why.')
  return receipt.reason
}

/** What goes wrong when a tour is played on a simulation's game. */
export const problemsOf = ({ game }: Sim, text: string): string[] =>
  playPlan(game, { kind: 'tour', file: 'test.tour', text }).problems.map(({ message }) => message)
