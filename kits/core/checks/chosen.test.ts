import { expect, test } from 'vitest'
import { action, BASE, CURSOR, open } from '#engine/language/rig'
import { compile, manifest } from '#engine/pack/tests/rig'
import { act, arch, at, ruleSet, setVar, vars } from '../shorthand'

const ITEMS = ['a', 'b', 'c'].map((slug) => ({ kind: 'Item', id: `item.${slug}` }))
const LOOT = {
  kind: 'Table',
  id: 'table.loot',
  columns: [
    { id: 'prize', type: 'Item', default: 'item.a' },
    { id: 'price', type: 'Item' },
  ],
  rows: [
    { id: 'one', price: 'item.c' },
    { id: 'two', prize: 'item.b' },
  ],
}
const give = (item) => act('give', { target: "entity('crab.0')", item })

test.each([
  ['the arms of a choice', [], [give("'item.a' if true else 'item.b'")], ['item.c']],
  ['the cells of a column', [LOOT], [give("lookup('table.loot', 'one', 'prize')")], ['item.c']],
  [
    'the same by row',
    [LOOT],
    [act('draw', { table: 'table.loot', do: [give('row.price')] })],
    ['item.a', 'item.b'],
  ],
  [
    'whatever a variable may hold',
    [vars({ gift: 'item.a' })],
    [setVar('gift', "'item.c'"), give('var.gift')],
    ['item.b'],
  ],
  [
    'what is spawned holding it',
    [],
    [act('spawn', { arch: 'arch.crab', holds: { 'item.b': 1 } })],
    ['item.a', 'item.c'],
  ],
])('%s can be obtained, and no more', (_, documents, actions, lost) => {
  const all = [...ITEMS, arch('crab'), ...documents, ruleSet([at(0, ...actions)])]
  const { diagnostics } = compile({ 'game.json': manifest(), 'a.json': JSON.stringify(all) }, 'L1')
  expect(diagnostics.map(({ message }) => message.split(' cannot be obtained')[0])).toEqual(lost)
})

test.each([
  `"${CURSOR}"`,
  `"'${CURSOR}' if var.open else ''"`,
  `"'' if var.open else '${CURSOR}'"`,
])('an archetype is offered at %s', (text) => {
  const { labels } = open({
    ...BASE,
    'rules.json': action(`{ "action": "spawn", "arch": ${text} }`),
  })
  expect(labels()).toEqual(['arch.wolf'])
})
