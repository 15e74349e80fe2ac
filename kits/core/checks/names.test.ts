import { expect, test } from 'vitest'
import { compile, manifest } from '#engine/pack/tests/rig'
import { estate, startingIn } from '../../maps/shorthand'
import { act, ruleSet, spawn } from '../shorthand'

const documents = (rule) => [
  ...estate(),
  { kind: 'StateMachine', id: 'sm.a', initial: 'graze', states: [{ id: 'graze' }] },
  { kind: 'Table', id: 'table.a', columns: [{ id: 'seed', type: 'Item' }], rows: [{ id: 'one' }] },
  ruleSet([{ on: 'input.pressed', ...rule }]),
]

function wordsOf(rule) {
  const game = { ...JSON.parse(manifest()), ...startingIn('map.yard').manifest }
  const files = { 'game.json': JSON.stringify(game), 'a.json': JSON.stringify(documents(rule)) }
  return compile(files).diagnostics.map(({ message, hint = '' }) => `${message} ${hint}`)
}

test.each([
  ["event.action == '?'", 'use', 'ues'],
  ["'?' != game.scene", 'map.hall', 'hall'],
  ["player.arch == '?'", 'arch.cat', 'arch.cta'],
  ["player.ground == '?'", 'mud', 'mdu'],
  ["ground_at(player) == '?'", 'grass', 'gras'],
  ["entity('a').brain_fsm.state == '?'", 'graze', 'grace'],
])('in %s, %s is a name and %s is a slip', (src, right, wrong) => {
  expect(wordsOf({ where: src.replace('?', right) })).toEqual([])
  expect(wordsOf({ where: src.replace('?', wrong) })).toEqual([
    expect.stringMatching(new RegExp(`"${wrong}".*${right}`)),
  ])
})

test.each(["player.ground == 'water'", "ground_at(player) != 'water'", "player.held_item == ''"])(
  '%s compares with what is no name, and may be there',
  (where) => expect(wordsOf({ where })).toEqual([]),
)

test('the id of one kind of document will not do for another', () => {
  const each = (action) => wordsOf({ do: [act('draw', { table: 'table.a', do: [action] })] })
  expect(each(act('give', { target: 'player', item: 'row.seed' }))).toEqual([])
  expect(each(spawn('cat', { arch: 'row.seed' }))).toEqual([
    expect.stringContaining('This names an Item, and here it must name an Archetype.'),
  ])
  expect(wordsOf({ where: 'holds(player, player.arch) > 0' })).toEqual([
    expect.stringContaining('This names an Archetype, and here it must name an Item.'),
  ])
})

test('one who joins text with "+" is told what to do', () => {
  expect(wordsOf({ where: "'arch.' + player.id == ''" })).toEqual([
    expect.stringMatching(/cannot join text.*Table/),
  ])
})
