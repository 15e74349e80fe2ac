import type { Command } from '#engine/sim/input-frame'
import type { Sim } from '#engine/sim/sim'
import type { Cause } from '#engine/sim/witness'
import type { Invariant } from './invariant'

/**
 * A refused command leaves the hash as it was. The hash is taken round the command alone, since a
 * rule may rightly answer `command.refused`.
 */
export function refusalsChangeNothing(
  sim: Sim,
  commandsToCome: () => readonly Command[],
): Invariant {
  const causes: Cause[] = []
  let hash = ''
  let isRefused = false
  return {
    enter(cause) {
      causes.push(cause)
      if (cause.kind === 'input' && commandsToCome().length > 0) hash = sim.hash()
      if (cause.kind === 'command') isRefused = !sim.judge(cause.command).ok
    },
    leave() {
      const cause = causes.pop()
      if (cause?.kind !== 'command') return
      const before = hash
      if (isRefused || cause.command !== commandsToCome().at(-1)) hash = sim.hash()
      if (!isRefused || hash === before) return
      throw new Error(`${JSON.stringify(cause.command)} was refused, and changed the state.`)
    },
  }
}
