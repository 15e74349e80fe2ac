import { capitalised } from '#engine/base/words'
import { lasting } from '#engine/kit/linked'
import { implement } from '#engine/sim/kit-sim'
import type { Pilot, Play } from '#engine/sim/pilot'
import { nameOf } from '../../core/name-of'
import inventorySim from '../../inventory/sim/index'
import useSim from '../../use/sim/index'
import kit from '../kit'
import { Counter } from './counter'

export default implement(kit, (context) => {
  const counter = new Counter(context, context.use(inventorySim))
  const { perform } = context.use(useSim)
  const isOpen = () => counter.shop !== undefined

  const trading = (command: string) =>
    function* ({ item = '', count = 1 }: { item?: string; count?: number }, pilot: Pilot): Play {
      for (let left = count; left > 0; left--) yield* perform(pilot, { command, item })
    }

  return context.provide({
    actions: {
      open_shop: ({ shop }) => lasting(() => counter.open(shop), isOpen),
      restock:
        ({ shop }) =>
        () =>
          context.tables.sales.delete(shop),
    },
    commands: {
      buy: ({ item }) => counter.buy(item),
      sell: ({ item }) => counter.sell(item),
      leave_shop: () => counter.leave(),
    },
    gameMembers: {
      shopping: isOpen,
      shop_name: () => (counter.shop ? capitalised(nameOf(counter.shop)) : ''),
      shop_currency: () => counter.shop?.currency ?? '',
      purse: () => counter.held(counter.shop?.currency),
    },
    functions: { times_bought: (shop, item) => counter.sold(shop, item) },
    lists: { wares: () => counter.rows('sells'), wanted: () => counter.rows('buys') },
    tourVerbs: {
      buy: trading('buy'),
      sell: trading('sell'),
      leave_shop: (_args, pilot) => perform(pilot, { command: 'leave_shop' }),
    },
    holdsInput: isOpen,
  })
})
