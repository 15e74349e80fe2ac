import type { Problem } from '#engine/base/diagnostic'
import { defineChecks, error, warning, type Content } from '#engine/pack/kit-checks'
import kit from './kit'
import { shop } from './shop'

/** Prices that are plain numbers can be compared across every shop with the same currency. */
function* freeMoney(content: Content): Iterable<Problem> {
  const cheapest = new Map<string, { id: string; price: number }>()
  for (const { id, currency, sells } of content.all(shop)) {
    for (const { item, price, stock } of sells) {
      if (typeof price !== 'number' || stock !== undefined) continue
      const key = `${currency} ${item}`
      if (price < (cheapest.get(key)?.price ?? Infinity))
        cheapest.set(key, { id, price: Math.ceil(price) })
    }
  }
  for (const { id, currency, buys } of content.all(shop)) {
    for (const { item, price } of buys) {
      const seller = cheapest.get(`${currency} ${item}`)
      if (!seller || typeof price !== 'number' || Math.floor(price) <= seller.price) continue
      const message = `${id} pays ${price} for ${item}, which ${seller.id} sells for ${seller.price} without end.`
      const hint = 'Pay less for it, or give the seller a "stock".'
      yield warning(`${id}#buys/${item}/price`, 'shop.free_money', message, hint)
    }
  }
}

function* shut(content: Content): Iterable<Problem> {
  const [opening] = content.picks('action', 'open_shop')
  if (opening && content.uses('command', 'leave_shop').length === 0) {
    const message = 'No Screen lets the player leave a shop, so the game would stop here.'
    const hint =
      'Add one that is open while game.shopping, whose "onBack" is the command leave_shop.'
    yield warning(`${opening.site}/action`, 'shop.no_screen', message, hint)
  }
  for (const { id } of content.all(shop)) {
    if (isOpened(content, id) || !content.isOwn(`${id}#id`)) continue
    const hint = 'Add an "open_shop" action, or delete it.'
    yield warning(`${id}#id`, 'shop.never_opened', `Nothing opens ${id}.`, hint)
  }
}

const isOpened = (content: Content, id: string) =>
  content.uses('Shop', id).some(({ use }) => use === 'enters')

export default defineChecks({
  kit,
  codes: {
    'shop.own_currency': {
      meaning: 'A Shop buys or sells the item that its prices are counted in.',
      mend: 'Take that entry out. To change money, use a Shop with another `currency`.',
    },
    'shop.free_money': {
      meaning: 'An item can be bought without end, and sold for more than it costs.',
      mend: 'Pay less for it, or give the seller a `stock`.',
    },
    'shop.never_opened': {
      meaning: 'No action opens a Shop.',
      mend: 'Add an `open_shop` action, or delete it.',
    },
    'shop.no_screen': {
      meaning: 'The game opens a shop, and no Screen sends the command `leave_shop`.',
      mend: 'Add such a Screen. `ui.shop` in `tpl.adventure` is one to copy.',
    },
  },

  *L0(content) {
    for (const each of content.all(shop)) {
      const { id, currency } = each
      for (const side of ['sells', 'buys'] as const) {
        if (!each[side].some(({ item }) => item === currency)) continue
        const message = `${id} ${side} ${currency}, which is also what it is paid in.`
        yield error(
          `${id}#${side}/${currency}/item`,
          'shop.own_currency',
          message,
          'Take this entry out.',
        )
      }
    }
  },

  L1: (content) => [...freeMoney(content), ...shut(content)],

  ways: (content) =>
    content.all(shop).flatMap(({ id, currency, sells, buys }) => [
      ...sells.map(({ item, price }) => ({
        site: `${id}#sells/${item}/item`,
        what: `Buying ${item} from ${id}`,
        needs: price === 0 ? [] : [currency],
        gives: [item],
      })),
      ...buys.map(({ item, price }) => ({
        site: `${id}#buys/${item}/item`,
        what: `Selling ${item} to ${id}`,
        needs: [item],
        gives: price === 0 ? [] : [currency],
      })),
    ]),
})
