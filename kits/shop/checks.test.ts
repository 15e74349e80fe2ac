import { expect, test } from 'vitest'
import { atStart, compile, expectMarked, manifest } from '#engine/pack/tests/rig'
import { meadow } from '../world_tiles/shorthand'

const OPEN = '{"action": "open_shop", "shop": "shop.a"}'
const PAY = '{"action": "give", "target": "player", "item": "item.gold"}'
const SCREEN = `{"kind": "Screen", "id": "ui.shop", "openWhile": "game.shopping",
  "onBack": {"type": "command", "command": "leave_shop"}}`
const BUN = '"sells": [{"item": "item.bun", "price": 2}]'

const game = (fields, { id = '"shop.a"', actions = [OPEN, PAY], screen = SCREEN } = {}) => ({
  'game.json': manifest('"kits": ["kit.shop"]'),
  'items.json': '[{"kind": "Item", "id": "item.gold"}, {"kind": "Item", "id": "item.bun"}]',
  'world.json': JSON.stringify(meadow()),
  'rules.json': atStart(actions.join()),
  'screen.json': screen,
  'shop.json': `{"kind": "Shop", "id": ${id}, "currency": "item.gold", ${fields}}`,
})

test('what is for sale can be obtained only if the money can', () => {
  expectMarked(game(BUN), [], 'L1')
  const { diagnostics } = compile(game(BUN, { actions: [OPEN] }), 'L1')
  expect(diagnostics.map(({ message }) => message).join()).toMatch(/item.gold/)
})

test('selling for more than it costs', () => {
  expectMarked(game(`${BUN}, "buys": [{"item": "item.bun", "price": ⟦3⟧}]`), /free_money/, 'L1')
  expectMarked(game(`${BUN}, "buys": [{"item": "item.bun", "price": 2}]`), [], 'L1')
})

test('trading in its own currency', () => {
  expectMarked(game('"buys": [{"item": ⟦"item.gold"⟧, "price": 2}]'), /shop.own_currency/)
})

test('one that nothing opens, and one that cannot be left', () => {
  expectMarked(game(BUN, { id: '⟦"shop.a"⟧', actions: [PAY] }), /shop.never_opened/, 'L1')
  const actions = [OPEN.replace('"open_shop"', '⟦$&⟧'), PAY]
  expectMarked(game(BUN, { actions, screen: '[]' }), /shop.no_screen/, 'L1')
})
