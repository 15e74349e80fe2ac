import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import inventory from '../inventory/kit'
import { shop } from './shop'

const which = field.ref('Shop', 'Which shop.')
const item = field.ref('Item', 'Which item.')
const sale = { shop: which, item, price: field.integer('What was paid for it.') }
const several = {
  forms: ['{item}', '{item} {count}'],
  args: { item, count: field.integer('How many, one after another.', { min: 1 }) },
}

export default defineKit({
  id: 'kit.shop',
  name: 'Shops',
  version: '1.0.0',
  description:
    'Buying and selling. A screen names the item, and the game works out the price and does all or nothing.',
  requires: [inventory],
  documents: [shop],
  state: { open: field.ref('Shop', 'The shop that the player is in, or nothing.') },
  tables: {
    sales: {
      description: 'What each shop has sold since it was last stocked.',
      key: which,
      row: { sold: field.map(item, field.integer('How many.'), 'By item.') },
    },
  },
  actions: {
    open_shop: {
      description: 'Lets the player trade until they leave. A sequence waits for that.',
      params: { shop: field.ref('Shop', 'Which shop.', { use: 'enters' }) },
    },
    restock: { description: "Fills a shop's shelves again.", params: { shop: which } },
  },
  commands: {
    buy: { description: 'Buys one of an item from the open shop.', args: { item } },
    sell: { description: 'Sells one of an item to the open shop.', args: { item } },
    leave_shop: { description: 'Leaves the open shop.' },
  },
  gameMembers: {
    shopping: field.bool('Whether a shop is open.'),
    shop_name: field.string('The name of the open shop, or nothing.'),
    shop_currency: field.ref('Item', 'What the open shop is paid in, or nothing.'),
    purse: field.integer('How much of that the player holds.'),
  },
  functions: {
    times_bought: {
      description: 'How many of an item a shop has sold since its last `restock`.',
      args: [
        ['shop', which],
        ['item', item],
      ],
      returns: 'number',
    },
  },
  lists: {
    wares: { description: 'What the open shop sells, with prices. Choosing a row buys one.' },
    wanted: { description: 'What the open shop buys, with prices. Choosing a row sells one.' },
  },
  events: {
    'shop.opened': { description: 'The player came into a shop.', fields: { shop: which } },
    'shop.bought': { description: 'The player bought one of an item.', fields: sale },
    'shop.sold': { description: 'The player sold one of an item.', fields: sale },
    'shop.left': { description: 'The player left a shop.', fields: { shop: which } },
  },
  conditions: {
    bought: { description: 'The player bought this item.', event: 'shop.bought', field: 'item' },
    sold: { description: 'The player sold this item.', event: 'shop.sold', field: 'item' },
  },
  tourVerbs: {
    buy: { description: 'Buys from the open shop, and fails if refused.', ...several },
    sell: { description: 'Sells to the open shop, and fails if refused.', ...several },
    leave_shop: { description: 'Leaves the open shop.', forms: [''] },
  },
})
