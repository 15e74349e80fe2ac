import { expect, test } from 'vitest'
import { CURSOR, open } from '#engine/language/rig'
import { compile, manifest } from '#engine/pack/tests/rig'
import { mistakesInTour } from '#engine/run/tour/check-loaded'
import { checkWatch } from '#engine/run/watch'
import { estate, startingIn } from '../../maps/shorthand'
import { gameOf } from '../../rig'
import { act, ruleSet, spawn } from '../shorthand'

const documents = (rule) => [
  ...estate(),
  { kind: 'StateMachine', id: 'sm.a', initial: 'graze', states: [{ id: 'graze' }] },
  { kind: 'Table', id: 'table.a', columns: [{ id: 'seed', type: 'Item' }], rows: [{ id: 'one' }] },
  ruleSet([{ on: 'input.pressed', ...rule }]),
]

const GAME = JSON.stringify({ ...JSON.parse(manifest()), ...startingIn('map.yard').manifest })

function wordsOf(rule) {
  const files = { 'game.json': GAME, 'a.json': JSON.stringify(documents(rule)) }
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

test("a watch and an export's tour know the states of every machine", () => {
  const game = gameOf(documents({}), startingIn('map.yard'))
  const slips = (state) => {
    const src = `entity('a').brain_fsm.state == '${state}'`
    return [checkWatch(game, src).problem?.fix, mistakesInTour(`assert (${src})`, game).length]
  }
  expect([slips('graze'), slips('grace')]).toEqual([
    [undefined, 0],
    ['graze', 1],
  ])
})

test('renaming a ground reaches what a function is compared with', () => {
  const where = "ground_at(tile(player)) == 'mud' or 'mud' != ground_at(tile(player))"
  const text = JSON.stringify(documents({ where })).replace('{"id":"mud"', `{"id":"m${CURSOR}ud"`)
  const { language, path, at, after } = open({ 'a.json': text, 'game.json': GAME })
  expect(after(language.rename(path, at, 'clay').changes)['a.json']).toContain(
    where.replaceAll('mud', 'clay'),
  )
})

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
