import { Failure } from '#engine/base/failure'
import { required } from '#engine/base/invariant'
import { capitalised } from '#engine/base/words'
import { present } from '#engine/sim/entities'
import { implement } from '#engine/sim/kit-sim'
import { nameOf } from '../../core/name-of'
import useSim from '../../use/sim/index'
import kit from '../kit'
import { lootTable } from '../loot-table'
import { roll, streamOf } from './loot'
import { Packs } from './packs'
import { pilesOf } from './piles'

export default implement(kit, (context) => {
  const { sim, use, provide } = context
  const { inventory } = context.components
  const { holdings, spawner } = sim
  const { offers, perform } = use(useSim)
  const packs = new Packs(sim, inventory)
  const { offerOfPickup, handOver, drop } = pilesOf(context, packs)
  const tables = new Map(sim.documents(lootTable).map((table) => [table.id, table]))
  const rollOn = (id: string) => roll(sim, required(tables.get(id), `LootTable ${id}`))
  holdings.limit((entity, item, count) => packs.overflow(entity, [{ item, count }], []))
  offers.add(offerOfPickup)

  return provide(
    {
      commands: { drop: ({ item }) => drop(sim.player, item) },
      actions: {
        drop_loot:
          ({ table, arch, at }) =>
          (scope) => {
            const spot = at.read(scope)
            const loot = rollOn(table)
            if (loot.length > 0) packs.add(spawner.spawn(arch, { at: spot }), loot)
          },
        hand_over:
          ({ from, target }) =>
          (scope) =>
            handOver(present(from.read(scope)), present(target.read(scope))),
        give_loot:
          ({ table, target }) =>
          (scope) => {
            const receiver = present(target.read(scope))
            const random = streamOf(sim, table)
            const before = random.state
            const verdict = packs.exchange(receiver, [], rollOn(table))
            if ('commit' in verdict) return verdict.commit()
            random.state = before
            throw new Failure('action.no_room', verdict.reason)
          },
      },
      entityMembers: {
        bulk: (entity) => packs.bulkOf(packs.held(entity)),
        item_count: (entity) => packs.held(entity).reduce((sum, { count }) => sum + count, 0),
        bulk_max: (entity) => packs.capacityOf(entity),
        held_item: (entity) => packs.inHand(entity)?.id ?? '',
        held_name(entity) {
          const tool = packs.inHand(entity)
          return tool ? capitalised(nameOf(tool)) : ''
        },
      },
      lists: {
        carried() {
          const { player } = sim
          const canDrop = inventory.has(player) && inventory.params(player).dropsAs !== undefined
          return packs.held(player).map(({ item: id, count }) => {
            const item = packs.item(id)
            const row = { id, count, label: capitalised(nameOf(item)), detail: item.description }
            return {
              ...row,
              icon: item.icon,
              command: canDrop ? { command: 'drop', item: id } : undefined,
            }
          })
        },
      },
      tourVerbs: { drop: ({ item = '' }, pilot) => perform(pilot, { command: 'drop', item }) },
    },
    packs,
  )
})
