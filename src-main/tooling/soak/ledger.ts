import { NOBODY, Scope, type Entity } from '#engine/expr/value'
import { Sources } from '#engine/run/why/sources'
import type { GameEvent } from '#engine/sim/events'
import type { Sim } from '#engine/sim/sim'
import type { Cause, Write } from '#engine/sim/witness'
import { recipe } from '#kits/crafting/recipe'
import type { Amount } from '#kits/inventory/amounts'
import { quest } from '#kits/quests/quest'
import { shop } from '#kits/shop/shop'
import worldSim from '#kits/world_tiles/sim/index'
import type { Invariant } from './invariant'

/** The actions by which an author makes and unmakes items. Any other may only move them. */
const MINTS: readonly unknown[] = ['give', 'take', 'give_loot', 'drop_loot']

const spent = (amounts: readonly Amount[]) =>
  amounts.map(({ item, count }) => ({ item, count: -count }))

/** No tick leaves more of an item in the world than the documents allow for what happened in it. */
export class Ledger implements Invariant {
  private allowed: Map<string, number>
  private readonly causes: Cause[] = []
  private readonly sources: Sources

  constructor(private readonly sim: Sim) {
    this.sources = new Sources(sim.game)
    this.allowed = this.totals()
  }

  enter(cause: Cause): void {
    this.causes.push(cause)
  }

  leave(): void {
    this.causes.pop()
  }

  emitted(event: GameEvent): void {
    for (const { item, count } of this.gainsOf(event)) this.allow(item, count)
  }

  wrote({ entity, name, from, to }: Write): void {
    const cause = this.causes.at(-1)
    if (entity === undefined || cause?.kind !== 'action' || !this.isItem(name)) return
    // What is staged stands in no document.
    const isStaged = this.causes.at(-2)?.kind === 'staging'
    if (isStaged || MINTS.includes(this.sources.at(cause.site).value.action)) {
      this.allow(name, Number(to) - Number(from))
    }
  }

  check(): void {
    const totals = this.totals()
    for (const [item, total] of totals) {
      const allowed = this.allowed.get(item) ?? 0
      if (total > allowed) throw new Error(`${total - allowed} of ${item} came from nowhere.`)
    }
    this.allowed = totals
  }

  private gainsOf({ id, fields }: GameEvent): readonly Amount[] {
    const { game } = this.sim
    const text = (name: string) => (typeof fields[name] === 'string' ? fields[name] : '')
    switch (id) {
      case 'entity.spawned':
        return this.heldBy(typeof fields.self === 'number' ? fields.self : NOBODY)
      case 'harvest.taken': {
        const kinds = this.sim.api(worldSim)?.land.terrain.biome.props
        return kinds?.find((kind) => kind.id === fields.prop)?.take?.yields ?? []
      }
      case 'crafting.made': {
        const { inputs, outputs } = game.get(recipe, text('recipe'))
        return [...spent(inputs), ...outputs]
      }
      case 'shop.bought':
      case 'shop.sold': {
        const ware = { item: text('item'), count: 1 }
        const price = { item: game.get(shop, text('shop')).currency, count: Number(fields.price) }
        return id === 'shop.bought' ? [ware, ...spent([price])] : [price, ...spent([ware])]
      }
      case 'quest.done': {
        const { reward = [] } = this.sim.documents(quest).find((q) => q.id === fields.quest) ?? {}
        return reward.map(({ item, count }) => ({ item, count: count.readOr(new Scope(), 0) }))
      }
      default:
        return []
    }
  }

  private allow(item: string, count: number): void {
    this.allowed.set(item, (this.allowed.get(item) ?? 0) + count)
  }

  private isItem(name: string): boolean {
    return this.sim.game.names.has('Item', name)
  }

  private heldBy(entity: Entity): Amount[] {
    return this.sim.holdings.of(entity).map(([item, count]) => ({ item, count }))
  }

  private totals(): Map<string, number> {
    const totals = new Map<string, number>()
    if (this.sim.game.names.in('Item').size === 0) return totals
    this.sim.entities.all.each((entity) => {
      for (const { item, count } of this.heldBy(entity)) {
        if (count < 1 || !Number.isInteger(count)) throw new Error(`A body has ${count} ${item}.`)
        totals.set(item, (totals.get(item) ?? 0) + count)
      }
    })
    return totals
  }
}
