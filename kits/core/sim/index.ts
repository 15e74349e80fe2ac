import { degrees } from '#engine/base/maths'
import { implement } from '#engine/sim/kit-sim'
import core from '../kit'
import { coreActions } from './actions'
import { coreBots } from './bots'
import { Finder, findingHandlers } from './finder'
import { coreFunctions } from './functions'
import { publishLooks } from './looks'
import { installRules } from './rules'
import { screenHandlers } from './screens'
import { SequenceRuns } from './sequence-runs'
import { tableHandlers } from './tables'

export default implement(core, (context) => {
  const runs = new SequenceRuns(context)
  const finder = new Finder(context.sim)
  const rules = installRules(context)
  const screens = screenHandlers(context)
  const tables = tableHandlers(context.sim)
  return context.provide(
    {
      actions: { ...coreActions(context, runs, finder), ...screens.actions, ...tables.actions },
      functions: {
        ...coreFunctions(context.sim),
        ...findingHandlers(context.sim, finder),
        ...screens.functions,
        ...tables.functions,
      },
      commands: screens.commands,
      bots: coreBots(context.sim),
      gameMembers: { outcome: () => context.sim.outcome ?? '' },
      entityMembers: {
        facingDeg: (entity) => degrees(context.sim.entities.facing.get(entity)) + 0,
      },
      publish: (surface) => publishLooks(context, surface),
      advance: () => runs.advance(),
      restored: () => runs.reindex(),
      stamps: () => runs.stamps(),
      loaded(stamps, dropped) {
        runs.cancelChanged(stamps, dropped)
        rules.forgetRemoved(dropped)
      },
    },
    { runs, finder },
  )
})
