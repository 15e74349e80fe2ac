import { own } from '#engine/base/json'
import { capitalised } from '#engine/base/words'
import { NOBODY, Scope } from '#engine/expr/value'
import { glance } from '#engine/session/glance'
import type { KitContext, ListRow, Verdict } from '#engine/sim/kit-sim'
import { nameOf } from '../../core/name-of'
import type { Amount } from '../../inventory/amounts'
import type { Packs } from '../../inventory/sim/packs'
import type kit from '../kit'
import { shop as shopKind, type Shop } from '../shop'

type Context = KitContext<typeof kit>
type Side = 'sells' | 'buys'

/** An item at the price that it has now. */
interface Quote {
  readonly item: string
  readonly price: number
  /** How many the shop has, where that has an end. */
  readonly left: number | undefined
}

/** Keeps a price such as 0.1 * 30 from being rounded away from what it means. */
const SLACK = 1e-9
const NO_SHOP = { reason: 'You are not in a shop.' }

/** Works out every trade afresh from the documents and the state. Nothing here trusts a screen. */
export class Counter {
  private readonly shops: ReadonlyMap<string, Shop>
  private readonly scope = new Scope()

  constructor(
    private readonly context: Context,
    private readonly packs: Packs,
  ) {
    this.shops = new Map(context.sim.documents(shopKind).map((shop) => [shop.id, shop]))
  }

  get shop(): Shop | undefined {
    return this.shops.get(this.context.state.open.value)
  }

  held(item: string | undefined): number {
    const { player, holdings } = this.context.sim
    return player === NOBODY || item === undefined ? 0 : holdings.count(player, item)
  }

  sold(shop: string, item: string): number {
    return own(this.context.tables.sales.get(shop)?.sold ?? {}, item) ?? 0
  }

  open(id: string): void {
    this.close()
    this.context.state.open.value = id
    this.context.emit['shop.opened']({ shop: id })
    // Quotes only glance at the Exprs, so this is where one that fails leaves its warning.
    const { sells = [], buys = [] } = this.shop ?? {}
    for (const { when, price } of [...sells, ...buys]) {
      if (when.readOr(this.scope, false)) price.readOr(this.scope, 0)
    }
  }

  leave(): Verdict {
    return this.shop ? { commit: () => this.close() } : NO_SHOP
  }

  buy(item: string): Verdict {
    const { shop } = this
    if (!shop) return NO_SHOP
    const quote = this.quotes('sells').find((each) => each.item === item)
    if (!quote) return { reason: 'That is not for sale here.' }
    if (quote.left === 0) return { reason: 'That is sold out.' }
    const { price } = quote
    return this.trade({ item: shop.currency, count: price }, { item, count: 1 }, () => {
      const { sales } = this.context.tables
      const sold = { ...sales.get(shop.id)?.sold, [item]: this.sold(shop.id, item) + 1 }
      sales.set(shop.id, { sold })
      this.context.emit['shop.bought']({ shop: shop.id, item, price })
    })
  }

  sell(item: string): Verdict {
    const { shop } = this
    if (!shop) return NO_SHOP
    const quote = this.quotes('buys').find((each) => each.item === item)
    if (!quote) return { reason: 'That is not wanted here.' }
    if (this.held(item) === 0) return { reason: 'You have none to sell.' }
    const { price } = quote
    return this.trade({ item, count: 1 }, { item: shop.currency, count: price }, () =>
      this.context.emit['shop.sold']({ shop: shop.id, item, price }),
    )
  }

  /** A row counts what the shop has left of it or, for one that it buys, what the player has. */
  rows(side: Side): ListRow[] {
    const { currency = '' } = this.shop ?? {}
    return this.quotes(side).map(({ item: id, price, left }) => {
      const item = this.packs.item(id)
      return {
        id,
        label: capitalised(nameOf(item)),
        detail: item.description,
        icon: item.icon,
        count: (side === 'sells' ? left : this.held(id)) || undefined,
        note: left === 0 ? 'Sold out' : this.packs.inWords([{ item: currency, count: price }]),
        command: { command: side === 'sells' ? 'buy' : 'sell', item: id },
      }
    })
  }

  /** An entry whose price fails is not listed, and so is never free by mistake. */
  private quotes(side: Side): Quote[] {
    const { shop } = this
    if (!shop) return []
    return shop[side].flatMap((entry) => {
      const { item, when } = entry
      const exact = glance(when) ? glance(entry.price) : undefined
      if (exact === undefined) return []
      const rounded = side === 'sells' ? Math.ceil(exact - SLACK) : Math.floor(exact + SLACK)
      const stock = 'stock' in entry ? entry.stock : undefined
      const left =
        typeof stock === 'number' ? Math.max(0, stock - this.sold(shop.id, item)) : undefined
      return [{ item, price: Math.max(0, rounded), left }]
    })
  }

  private trade(spent: Amount, gained: Amount, after: () => void): Verdict {
    const { player } = this.context.sim
    if (player === NOBODY) return { reason: 'There is nobody to trade with.' }
    const verdict = this.packs.exchange(player, [spent], [gained])
    if ('reason' in verdict) return verdict
    return {
      commit() {
        verdict.commit()
        after()
      },
    }
  }

  private close(): void {
    const { shop } = this
    if (!shop) return
    this.context.state.open.value = ''
    this.context.emit['shop.left']({ shop: shop.id })
  }
}
