import { implement } from '#engine/sim/kit-sim'
import type { Pilot } from '#engine/sim/pilot'
import { bot } from '../bot'
import brainFsm from '../kit'
import { BotPlayer } from './bot-player'
import { Brains } from './brains'

export default implement(brainFsm, (context) => {
  const brains = new Brains(context)
  const { sim } = context
  const bots = sim
    .documents(bot)
    .map((each) => [each.id, (pilot: Pilot) => new BotPlayer(sim, each, pilot).play()])
  return context.provide({
    bots: Object.fromEntries(bots),
    tourVerbs: {
      *bot({ bot: id = '', secs = 0 }, pilot) {
        let left = sim.game.ticks(secs)
        for (const intent of sim.handlers.get('bots', id)(pilot)) {
          if (left-- === 0 || sim.outcome) return
          yield intent
        }
      },
    },
    systems: { brain_fsm: () => brains.step() },
    restored: () => brains.reindex(),
    loaded: (_, dropped) => brains.mend(dropped),
  })
})
