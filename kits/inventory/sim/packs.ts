import { capitalised, listed } from '#engine/base/words'
import type { Entity } from '#engine/expr/value'
import { item as itemKind } from '#engine/kit/documents/entities'
import type { KitContext, Verdict } from '#engine/sim/kit-sim'
import type { Sim } from '#engine/sim/sim'
import { nameOf } from '../../core/name-of'
import { inSentence, type Amount } from '../amounts'
import type kit from '../kit'
import { serves, type Item, type ToolNeed } from '../tools'

/** Sums of bulks such as 0.1 must not be refused for their rounding. */
const SLACK = 1e-9

/** What bodies carry: whether more will fit, and which tool they would reach for. */
export class Packs {
  constructor(
    private readonly sim: Sim,
    private readonly inventory: KitContext<typeof kit>['components']['inventory'],
  ) {}

  item(id: string): Item {
    return this.sim.game.get(itemKind, id)
  }

  held(entity: Entity): Amount[] {
    return this.sim.holdings.of(entity).map(([item, count]) => ({ item, count }))
  }

  bulkOf(amounts: readonly Amount[]): number {
    return amounts.reduce((sum, { item, count }) => sum + this.item(item).bulk * count, 0)
  }

  capacityOf(entity: Entity): number {
    return this.inventory.has(entity) ? this.inventory.params(entity).capacity.of(entity) : 0
  }

  /** As in `3 driftwood and 1 stone`. */
  inWords(amounts: readonly Amount[]): string {
    return listed(amounts.map(({ item, count }) => `${count} ${this.wordFor(item)}`))
  }

  /** Why it cannot take on `gained` once it has given up `spent`, if it cannot. */
  overflow(
    entity: Entity,
    gained: readonly Amount[],
    spent: readonly Amount[],
  ): string | undefined {
    if (!this.inventory.has(entity)) return undefined
    for (const { item, count } of gained) {
      const { stack = Infinity } = this.item(item)
      const net = count - (spent.find((amount) => amount.item === item)?.count ?? 0)
      if (net > 0 && this.sim.holdings.count(entity, item) + net > stack) {
        return `You cannot carry more than ${stack} ${this.wordFor(item)}.`
      }
    }
    const more = this.bulkOf(gained) - this.bulkOf(spent)
    const fits =
      more <= 0 || this.bulkOf(this.held(entity)) + more <= this.capacityOf(entity) + SLACK
    return fits ? undefined : 'Too heavy. Drop something first.'
  }

  /** Gives up some items for others, whole or not at all. */
  exchange(entity: Entity, spent: readonly Amount[], gained: readonly Amount[]): Verdict {
    const { holdings } = this.sim
    const lacking = spent
      .map(({ item, count }) => ({ item, count: count - holdings.count(entity, item) }))
      .filter(({ count }) => count > 0)
      .map(
        ({ item, count }) =>
          `${count}${holdings.count(entity, item) ? ' more' : ''} ${this.wordFor(item)}`,
      )
    if (lacking.length > 0) return { reason: `You need ${listed(lacking)}.` }
    const reason = this.overflow(entity, gained, spent)
    if (reason !== undefined) return { reason }
    return {
      commit: () => {
        for (const { item, count } of spent) holdings.take(entity, item, count)
        this.add(entity, gained)
      },
    }
  }

  /** Takes no heed of capacity. */
  add(entity: Entity, amounts: readonly Amount[]): void {
    const { holdings } = this.sim
    for (const { item, count } of amounts) {
      holdings.set(entity, item, holdings.count(entity, item) + count)
    }
  }

  /** Tells the player what they have gained, as in `Driftwood +1 (3 in all)`. */
  announce(entity: Entity, gained: readonly Amount[]): void {
    if (!this.inventory.has(entity) || !this.inventory.params(entity).announces) return
    const lines = gained.map(({ item, count }) => {
      const held = this.sim.holdings.count(entity, item)
      return `${capitalised(nameOf(this.item(item)))} +${count}${held > count ? ` (${held} in all)` : ''}`
    })
    if (lines.length > 0) this.sim.say(lines.join(', '))
  }

  /** Of the tools that it holds which will do, the one with the best edge. */
  toolFor(entity: Entity, need: ToolNeed): Item | undefined {
    const tools = this.held(entity)
      .map(({ item }) => this.item(item))
      .filter((item) => serves(item, need))
    return tools.sort((a, b) => (b.tool?.edge ?? 0) - (a.tool?.edge ?? 0))[0]
  }

  /** Tells the player which tools would do. */
  toolWanted(need: ToolNeed): string {
    const names = this.sim.game
      .all(itemKind)
      .filter((item) => serves(item, need))
      .map(({ id }) => `the ${this.wordFor(id)}`)
    return `You need ${names.join(' or ') || `a tool to ${need.verb} with`} for that.`
  }

  wield(entity: Entity, tool: Item | undefined): void {
    if (tool && this.inventory.has(entity)) this.inventory.state.inHand.set(entity, tool.id)
  }

  inHand(entity: Entity): Item | undefined {
    const tools = this.held(entity)
      .map(({ item }) => this.item(item))
      .filter(({ tool }) => tool)
    return tools.find(({ id }) => id === this.inventory.state.inHand.get(entity)) ?? tools[0]
  }

  private wordFor(item: string): string {
    return inSentence(nameOf(this.item(item)))
  }
}
