import { defineDocument, type LinkedDocument } from '#engine/kit/define-document'
import { field } from '#engine/kit/field'

const terms = (price: string) => ({
  item: field.ref('Item', 'Which item.'),
  price: field.tunable(price, { min: 0 }),
  when: field.expr('bool', 'It is listed only while this holds.', { default: true }),
})

const ware = field.object(
  {
    ...terms('What one costs. It is rounded up.'),
    stock: field.optional(
      field.integer('How many there are until a `restock`. Left out, there is no end to them.', {
        min: 1,
      }),
    ),
  },
  'Something for sale.',
)

const want = field.object(
  terms('What it pays for one. It is rounded down.'),
  'Something that it buys.',
)

export const shop = defineDocument({
  kind: 'Shop',
  prefix: 'shop.',
  description: 'What can be bought and sold in one place. Prices are worked out at each sale.',
  scope: { looksOnly: true },
  fields: {
    currency: field.ref('Item', 'The item that prices are counted in.'),
    sells: field.list(ware, 'What the player can buy.', { key: 'item' }),
    buys: field.list(want, 'What the player can sell.', { key: 'item' }),
  },
})

export type Shop = LinkedDocument<typeof shop>
