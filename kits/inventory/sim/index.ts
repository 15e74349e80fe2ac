import { Failure } from '#engine/base/failure'
import { required } from '#engine/base/invariant'
import { capitalised } from '#engine/base/words'
import type { Entity } from '#engine/expr/value'
import { present } from '#engine/sim/entities'
import { implement, type Verdict } from '#engine/sim/kit-sim'
import type { Subject } from '#engine/sim/pilot'
import { nameOf } from '../../core/name-of'
import useSim from '../../use/sim/index'
import type { Offer } from '../../use/sim/offers'
import worldSim from '../../world_tiles/sim/index'
import type { Amount } from '../amounts'
import kit from '../kit'
import { lootTable } from '../loot-table'
import { roll, streamOf } from './loot'
import { Packs } from './packs'

/** What is dropped this near a pile joins it. */
const PILE_M = 1

export default implement(kit, ({ sim, components: { inventory, pickup }, emit, use, provide }) => {
  const { entities, holdings, spawner } = sim
  const world = use(worldSim)
  const { offers, perform } = use(useSim)
  const packs = new Packs(sim, inventory)
  const tables = new Map(sim.documents(lootTable).map((table) => [table.id, table]))
  const rollOn = (id: string) => roll(sim, required(tables.get(id), `LootTable ${id}`))
  holdings.limit((entity, item, count) => packs.overflow(entity, [{ item, count }], []))
  offers.add(offerOfPickup)

  /** As much of each item as there is room for, after those before it. */
  function whatFits(taker: Entity, offered: readonly Amount[]): Amount[] {
    const fitting: Amount[] = []
    for (const { item, count } of offered) {
      let [fits, tooMany] = [0, count + 1]
      while (tooMany - fits > 1) {
        const tried = Math.floor((fits + tooMany) / 2)
        if (packs.overflow(taker, [...fitting, { item, count: tried }], [])) tooMany = tried
        else fits = tried
      }
      if (fits > 0) fitting.push({ item, count: fits })
    }
    return fitting
  }

  function offerOfPickup(taker: Entity, { entity: pile }: Subject): Offer | undefined {
    const offered = pickup.has(pile) ? packs.held(pile) : []
    if (offered.length === 0) return undefined
    const hint = `Pick up ${packs.inWords(offered)}`
    if (whatFits(taker, offered).length === 0) {
      return { hint, verdict: packs.exchange(taker, [], offered) }
    }
    const commit = () => {
      handOver(pile, taker)
      if (packs.held(pile).length === 0) spawner.despawn(pile)
    }
    return { hint, verdict: { commit } }
  }

  function handOver(giver: Entity, taker: Entity): void {
    if (giver === taker) return
    const taken = whatFits(taker, packs.held(giver))
    packs.add(taker, taken)
    for (const { item, count } of taken) {
      holdings.take(giver, item, count)
      emit['inventory.picked_up']({ self: taker, item, count })
    }
    packs.announce(taker, taken)
    const left = packs.held(giver)
    if (left.length > 0 && taker === sim.player)
      sim.say(`You have no room for ${packs.inWords(left)}.`)
  }

  function drop(dropper: Entity, item: string): Verdict {
    const dropsAs = inventory.has(dropper) ? inventory.params(dropper).dropsAs : undefined
    if (dropsAs === undefined) return { reason: 'You cannot put things down.' }
    if (holdings.count(dropper, item) === 0) return { reason: 'You have none of that.' }
    return {
      commit() {
        const at = entities.pos(dropper)
        const near = world.crowd.near(at.x, at.z, PILE_M)
        const pile = near.find((other) => entities.arch.get(other) === dropsAs)
        packs.add(pile ?? spawner.spawn(dropsAs, { at }), [{ item, count: 1 }])
        holdings.take(dropper, item, 1)
        emit['inventory.dropped']({ self: dropper, item, count: 1 })
      },
    }
  }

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
