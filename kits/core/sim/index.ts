import { implement } from '#engine/sim/kit-sim'
import core from '../kit'
import { coreActions } from './actions'
import { coreBots } from './bots'
import { coreFunctions } from './functions'
import { installRules } from './rules'
import { SequenceRuns } from './sequence-runs'

export default implement(core, (context) => {
  const runs = new SequenceRuns(context)
  const rules = installRules(context)
  return context.provide(
    {
      actions: coreActions(context, runs),
      functions: coreFunctions(context.sim),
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
