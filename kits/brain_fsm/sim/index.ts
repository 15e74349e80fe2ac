import { implement } from '#engine/sim/kit-sim'
import brainFsm from '../kit'
import { Brains } from './brains'

export default implement(brainFsm, (context) => {
  const brains = new Brains(context)
  return context.provide({
    systems: { brain_fsm: () => brains.step() },
    restored: () => brains.reindex(),
    loaded: (_, dropped) => brains.mend(dropped),
  })
})
