import type { Entity } from '#engine/expr/value'
import type { KitContext, Verdict } from '#engine/sim/kit-sim'
import type { Subject } from '#engine/sim/pilot'
import type { Offer } from '../../use/sim/offers'
import worldSim from '../../world_tiles/sim/index'
import type { Amount } from '../amounts'
import type kit from '../kit'
import type { Packs } from './packs'

/** What is dropped this near a pile joins it. */
const PILE_M = 1

/** Picking things up, handing them over and putting them down. */
export function pilesOf({ sim, components, emit, use }: KitContext<typeof kit>, packs: Packs) {
  const { entities, holdings, spawner } = sim
  const { inventory, pickup } = components
  const world = use(worldSim)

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

  return { offerOfPickup, handOver, drop }
}
