import { implement } from '#engine/sim/kit-sim'
import core from '../kit'
import { coreActions } from './actions'
import { coreBots } from './bots'
import { coreFunctions } from './functions'
import { installRules } from './rules'
import { screenHandlers } from './screens'
import { SequenceRuns } from './sequence-runs'
import { tableHandlers } from './tables'

export default implement(core, (context) => {
  const runs = new SequenceRuns(context)
  const rules = installRules(context)
  const screens = screenHandlers(context)
  const tables = tableHandlers(context.sim)
  return context.provide(
    {
      actions: { ...coreActions(context, runs), ...screens.actions, ...tables.actions },
      functions: { ...coreFunctions(context.sim), ...screens.functions, ...tables.functions },
      commands: screens.commands,
      bots: coreBots(context.sim),
      advance: () => runs.advance(),
      restored: () => runs.reindex(),
      stamps: () => runs.stamps(),
      loaded(stamps, dropped) {
        runs.cancelChanged(stamps, dropped)
        rules.forgetRemoved(dropped)
      },
    },
    { runs },
  )
})
