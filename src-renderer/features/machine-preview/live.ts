import { entryOf } from '#engine/base/records'
import { showValue } from '#engine/expr/text'
import { Scope } from '#engine/expr/value'
import { archetype } from '#engine/kit/documents/entities'
import type { Sim } from '#engine/sim/sim'

/** The ids of the living entities that run a machine, by the state that each is in. */
export function occupantsOf(sim: Sim, machine: string): Map<string, string[]> {
  const runners = sim.game
    .all(archetype)
    .filter(({ components }) =>
      components.some((each) => each.component === 'brain_fsm' && each.machine === machine),
    )
  const occupants = new Map<string, string[]>()
  if (runners.length === 0) return occupants
  const state = sim.look('self.brain_fsm.state')
  const scope = new Scope()
  for (const entity of runners.flatMap(({ id }) => sim.entities.ofArchetype(id).living())) {
    scope.self = entity
    entryOf(occupants, showValue(state.read(scope)), () => []).push(sim.entities.id.get(entity))
  }
  return occupants
}
