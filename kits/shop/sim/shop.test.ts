import fc from 'fast-check'
import { expect, test } from 'vitest'
import { NO_INPUT } from '#engine/sim/input-frame'
import { send } from '../../dialogue/shorthand'
import { boot, firstDrift, play, reloaded } from '../../rig'
import { HANDS, held, problemsOf, read, refusalOf } from '../../use/shorthand'
import { hero, heroWith, meadow } from '../../world_tiles/shorthand'

const OPEN = { action: 'open_shop', shop: 'shop.stall' }
const LEAVE = { command: 'leave_shop' }
const buy = (item) => ({ command: 'buy', item: `item.${item}` })
const sell = (item) => ({ command: 'sell', item: `item.${item}` })

function stall(more = []) {
  const sim = boot(
    [
      ...meadow(),
      ...hero([...HANDS, { component: 'inventory', capacity: 4 }], {
        holds: [{ item: 'item.gold', count: 10 }],
      }),
      { kind: 'Item', id: 'item.gold', bulk: 0 },
      { kind: 'Item', id: 'item.anvil', bulk: 5 },
      ...['bun', 'ring', 'map', 'dust'].map((id) => ({ kind: 'Item', id: `item.${id}` })),
      {
        kind: 'Shop',
        id: 'shop.stall',
        currency: 'item.gold',
        sells: [
          { item: 'item.bun', price: "2.5 + times_bought('shop.stall', 'item.bun')" },
          { item: 'item.ring', price: 1, stock: 1 },
          { item: 'item.anvil', price: 1 },
          { item: 'item.map', price: 1, when: "holds(player, 'item.ring') > 0" },
          ...more,
        ],
        buys: [{ item: 'item.bun', price: 1.9 }],
      },
    ],
    heroWith('kit.shop'),
  )
  sim.stage(OPEN)
  return sim
}

const prices = (sim, list) => sim.rows(list).map(({ label, note, count }) => [label, note, count])

test('the game works out each price afresh, whatever a command claims', () => {
  const sim = stall()
  expect(prices(sim, 'wares')).toEqual([
    ['Bun', '3 gold', undefined],
    ['Ring', '1 gold', 1],
    ['Anvil', '1 gold', undefined],
  ])
  send(sim, { ...buy('bun'), price: 0, count: 9 }, buy('bun'))
  expect(held(sim)).toEqual({ 'item.bun': 2, 'item.gold': 3 })
  expect(prices(sim, 'wanted')).toEqual([['Bun', '1 gold', 2]])
  expect(held(send(sim, { ...sell('bun'), price: 99 }))).toEqual({ 'item.bun': 1, 'item.gold': 4 })
})

test('a trade that cannot be made whole changes nothing', () => {
  const sim = stall()
  expect(refusalOf(sim, buy('anvil'))).toBe('Too heavy. Drop something first.')
  expect(refusalOf(sim, buy('map'))).toBe('That is not for sale here.')
  expect(refusalOf(sim, sell('bun'))).toBe('You have none to sell.')
  expect(refusalOf(sim, sell('gold'))).toBe('That is not wanted here.')
  send(sim, buy('bun'), buy('bun'))
  expect(refusalOf(sim, buy('bun'))).toBe('You need 2 more gold.')
  send(sim, LEAVE)
  expect(refusalOf(sim, buy('ring'))).toBe('You are not in a shop.')
})

test('a price that cannot be worked out is warned of, and its item is not sold', () => {
  const sim = stall([{ item: 'item.dust', price: "entity('ghost').x" }])
  expect(sim.problems.map(({ site }) => site)).toEqual(['shop.stall#sells/item.dust/price'])
  expect(refusalOf(sim, buy('dust'))).toBe('That is not for sale here.')
})

test('stock stays sold through a double click and a save, until a restock', () => {
  const { sim } = reloaded(send(stall(), buy('ring'), buy('ring')))
  expect(held(sim)).toEqual({ 'item.ring': 1, 'item.gold': 9 })
  expect(refusalOf(sim, buy('ring'))).toBe('That is sold out.')
  sim.stage({ action: 'restock', shop: 'shop.stall' })
  expect(held(send(sim, buy('ring')))['item.ring']).toBe(2)
})

test('the player cannot walk off without leaving', () => {
  const sim = play(stall(), 5, { move: [1, 0] })
  expect(read(sim, 'player.x')).toBe(16.5)
  expect(read(play(send(sim, LEAVE), 5, { move: [1, 0] }), 'player.x')).toBeGreaterThan(16.5)
})

test('under any commands the purse matches the sales, and a save and load changes nothing', () => {
  const command = fc.constantFrom(
    ...['bun', 'ring', 'anvil', 'map'].flatMap((id) => [buy(id), sell(id)]),
  )
  const sim = stall()
  const start = sim.snapshot()
  const holds = fc.property(
    fc.array(fc.array(command, { maxLength: 3 }), { maxLength: 6 }),
    (ticks) => {
      sim.restore(start)
      let purse = 10
      for (const commands of ticks) {
        expect(firstDrift(sim, [{ ...NO_INPUT, commands }])).toBeUndefined()
        for (const { id, fields } of sim.happenings()) {
          if (id === 'shop.sold') purse += fields.price
          if (id === 'shop.bought') purse -= fields.price
        }
      }
      expect(read(sim, 'game.purse')).toBe(purse)
    },
  )
  fc.assert(holds, { numRuns: 15, seed: 1 })
})

test.each([
  [
    "buy item.bun 2\nsell item.bun\nleave_shop\nassert (holds(player, 'item.gold') == 4)",
    undefined,
  ],
  ['buy item.ring 2', 'That is sold out.'],
])('the tour %j', (tour, problem) => {
  const problems = problemsOf(stall(), `do ${JSON.stringify(OPEN)}\n${tour}`)
  expect(problems).toEqual(problem ? [expect.stringContaining(problem)] : [])
})
