import { describe, expect, test } from 'vitest'
import { Compiler } from '#engine/pack/compiler'
import { templates } from '#templates'
import { checks } from '../../checks'
import { kits } from '../../index'
import { boot, reloaded, told } from '../../rig'

const TABLE = {
  kind: 'Table',
  id: 'table.foes',
  columns: [
    { id: 'weight', default: 1 },
    { id: 'flies', type: 'bool' },
    { id: 'arch', type: 'Archetype' },
  ],
  rows: [
    { id: 'rat', weight: 6, arch: 'arch.rat' },
    { id: 'bat', weight: 3, flies: true },
    { id: 'imp' },
    { id: 'god', weight: 0 },
  ],
}
const documents = (actions, table = TABLE) => [
  table,
  { kind: 'Archetype', id: 'arch.rat' },
  { kind: 'Stats', id: 'stats.a', vars: [{ id: 'name', default: 'elk' }] },
  { kind: 'RuleSet', id: 'rules.a', rules: [{ id: 'a', on: 'game.tick', do: actions }] },
]
const say = (text) => ({ action: 'show_message', text })
const draw = (more) => ({ action: 'draw', table: 'table.foes', weight: 'row.weight', ...more })
const said = (action, ticks = 1) =>
  told(boot(documents([action])), ticks).map((m) => m.split(' ')[1])

test.each([
  ["lookup('table.foes', 'rat', 'weight') + 1", '7'],
  ["lookup('table.foes', 'imp', 'weight')", '1'],
  ["not lookup('table.foes', 'rat', 'flies')", 'true'],
  ["lookup('table.foes', row_at('table.foes', -3), 'arch')", 'arch.rat'],
  ["row_at('table.foes', 99)", 'god'],
])('%s is %s', (expr, value) => {
  expect(said(say(`{${expr}}`))).toEqual([value])
})

test('a row that is not there fails the action, with a warning', () => {
  const sim = boot(documents([say("{lookup('table.foes', var.name, 'weight')}")]))
  expect(told(sim, 1)).toEqual([])
  expect(sim.problems).toMatchObject([{ code: 'table.no_cell' }])
})

test('for_each_row goes in the order written', () => {
  const each = { action: 'for_each_row', table: 'table.foes', where: 'not row.flies' }
  expect(said({ ...each, do: [say('{index}{row.id}')] })).toEqual(['0rat', '2imp', '3god'])
})

describe('draw', () => {
  test('goes by weight', () => {
    const drawn = said(draw({ do: [say('{row.id}')] }), 3000)
    const shares = TABLE.rows.map(({ id }) => drawn.filter((row) => row === id).length / 3000)
    expect(shares.map((share) => share.toFixed(1))).toEqual(['0.6', '0.3', '0.1', '0.0'])
  })

  test.each(['row.weight', '1.5e308 if row.weight > 0 else -1'])(
    'gives no row twice, and runs out, with the weight %s',
    (weight) => {
      const drawn = said(draw({ weight, count: 9, do: [say('{row.id}')] }))
      expect(drawn.toSorted()).toEqual(['bat', 'imp', 'rat'])
    },
  )

  test('keeps a hand, which a save holds', () => {
    const sim = boot(documents([draw({ count: 2, where: 'row.flies', into: 'foes' })]))
    told(sim, 1)
    const hand = reloaded(sim).sim.look("drawn('foes', 0) == 'bat' and drawn('foes', 1) == ''")
    expect(hand.of(0)).toBe(true)
  })
})

describe('one mistake is one error', () => {
  const compiler = new Compiler({ kits, templates, checks })
  const game = JSON.stringify({ kind: 'GameManifest', id: 'game.a', template: { id: 'tpl.logic' } })
  function errors(actions, table) {
    const files = documents(actions, table).map((each) => [`${each.id}.json`, JSON.stringify(each)])
    const { diagnostics } = compiler.compile({ 'game.json': game, ...Object.fromEntries(files) })
    return diagnostics.map(({ message }) => message)
  }
  const reading = (expr) => [say(`{${expr}}`)]

  test.each([
    [reading("lookup('table.foes', 'rat', 'flies') + 1"), /needs a number, and this is a bool/],
    [reading("lookup('table.foes', 'rat', 'wieght') + 1"), /no column "wieght"/],
    [reading("lookup('table.foes', 'rta', 'weight')"), /no row "rta"/],
    [reading("lookup('table.foe', 'rat', 'weight')"), /no Table "table.foe"/],
    [reading("lookup(var.name, 'rat', 'weight')"), /must be written out/],
    [reading("lookup('table.foes', 'rat', var.name)"), /not all of one type/],
    [reading('row.weight'), /no "row" here/],
    [[draw({ weight: 'row.arch' })], /needs a number, and this is a string/],
    [[draw({ table: 'table.fos' })], /no Table "table.fos"/],
  ])('%j', (actions, message) => {
    expect(errors(actions, TABLE)).toEqual([expect.stringMatching(message)])
  })

  test.each([
    [{ rows: [{ id: 'a', weight: '3' }] }, /"weight" should be a number/],
    [{ rows: [{ id: 'a', wieght: 3 }] }, /"wieght"/],
    [{ rows: [{ id: 'a', arch: 'arch.cat' }] }, /no Archetype "arch.cat"/],
    [{ rows: [{ id: 'a' }, { id: 'a' }] }, /twice/],
    [{ columns: [{ id: 'a', default: 'x' }], rows: [{ id: 'r' }] }, /should be a number/],
    [{ columns: [{ id: 'id' }], rows: [] }, /no column may be called/],
    [{ columns: [{ id: 'a', type: 'nubmer' }], rows: [{ id: 'r', a: 1 }] }, /nubmer/],
  ])('%j', (part, message) => {
    expect(errors([], { ...TABLE, ...part })).toEqual([expect.stringMatching(message)])
  })

  test("a change of a column's type is seen in a file that did not change", () => {
    const actions = [draw({})]
    const columns = [{ id: 'weight', type: 'string' }]
    expect(errors(actions, TABLE)).toEqual([])
    expect(errors(actions, { ...TABLE, columns, rows: [] })).toHaveLength(1)
  })
})
