import { describe, expect, test } from 'vitest'
import { kits } from '#kits/index'
import core from '#kits/core/kit'
import { templates } from '#templates'
import { Compiler } from '../compiler'
import { atStart, compile, expectMarked, manifest, rule } from './rig'

const warned = (files, words) => expectMarked(files, words, 'L1')

describe('what works and cannot be meant', () => {
  const VAR = '{"kind": "Stats", "id": "stats.a", "vars": [{"id": "x", "default": 0}]}'
  const machine = (states, transitions) =>
    `{"kind": "StateMachine", "id": "sm.a", "initial": "a", "states": [${states}], "transitions": [${transitions}]}`

  test.each([
    [
      `[${VAR.replace('"x"', '⟦"x"⟧')}, ${atStart('{"action": "add_var", "var": "x", "value": 1}')}]`,
      /never_read/,
    ],
    [
      '{"kind": "RuleSet", "id": "rules.a", "events": [{"id": ⟦"rung"⟧}], "rules": [{"id": "r", "on": "rung"}]}',
      /never_emitted/,
    ],
    [
      '{"kind": "Tuning", "id": "tune.a", "knobs": [{"id": "k", "value": ⟦11⟧, "max": 10}, {"id": "j", "value": 1, "min": 1}]}',
      /knob_range.*above/,
    ],
    [
      '{"kind": "Stats", "id": "stats.a", "stats": [{"id": "a", "default": ⟦5⟧, "max": 3}, {"id": "b", "min": 1}]}',
      /stat_range.*starts at 3/,
    ],
    [
      machine('{"id": "a"}, {"id": "c"}, {"id": ⟦"b"⟧}', '{"from": "b", "to": "c"}'),
      /never_entered.*state b.*nor c/,
    ],
    [
      machine(
        '{"id": "a"}, {"id": ⟦"b"⟧}, {"id": "c"}',
        '{"from": "b", "to": "c"}, {"from": "c", "to": "b"}',
      ),
      /never_entered/,
    ],
    [
      machine(
        '{"id": "top"}, {"id": "a", "parent": "top"}, {"id": "b"}',
        '{"from": "top", "to": "b"}',
      ),
      [],
    ],
    ['{"kind": "Item", "id": ⟦"item.a"⟧}', /unobtainable.*nothing yields/],
    [
      `[{"kind": "Item", "id": "item.a"}, ${rule('"on": "entity.spawned", "do": [{"action": "give", "item": "item.a"}]')}]`,
      [],
    ],
    [
      `[{"kind": "Item", "id": ⟦"item.a"⟧}, {"kind": "Playtest", "id": "test.a", "ticks": 1, "setup": [{"action": "give", "target": "player", "item": "item.a"}]}]`,
      /unobtainable/,
    ],
  ])('%s', (text, words) => warned({ 'a.json': text }, words))

  test('a sequence that nothing runs', () => {
    warned(
      { 'actions.json': '{"version": 1, "sequences": [{"name": ⟦"intro"⟧, "steps": []}]}' },
      /never_run/,
    )
  })

  test('a read in a tour counts', () =>
    warned({ 'a.json': VAR, 'a.tour': 'assert var.x == 0' }, []))

  test('a library may have more than a game uses', () => {
    const library = `[{"kind": "PackManifest", "id": "pack.a"}, ${VAR}, {"kind": "Item", "id": "item.a"}]`
    warned({ 'game.json': manifest('"packs": ["lib"]'), 'lib/pack.json': library }, [])
  })

  test('is left alone at L0, and leaves the bundle', () => {
    expect(compile({ 'a.json': VAR }).diagnostics).toEqual([])
    expect(compile({ 'a.json': VAR }, 'L1').bundle).toEqual(compile({ 'a.json': VAR }).bundle)
  })
})

describe('what can be obtained', () => {
  const way = (needs, ...gives) => ({ site: 'game.test#', what: 'A way', needs, gives })
  const knife = (...anyOf) => ({ anyOf, what: 'a knife' })

  function lost(ways) {
    const checks = [{ kit: core, ways: () => ways }]
    const documents = [
      ...['a', 'b', 'c'].map((id) => ({ kind: 'Item', id: `item.${id}` })),
      { kind: 'Archetype', id: 'arch.fire' },
    ]
    const files = { 'game.json': manifest(), 'a.json': JSON.stringify(documents) }
    return new Compiler({ kits, templates, checks })
      .compile(files, { level: 'L1' })
      .diagnostics.map(({ message }) => message)
  }

  test.each([
    [
      'a chain through a station',
      [
        way(['arch.fire'], 'item.c'),
        way(['item.a', 'item.b'], 'arch.fire'),
        way([], 'item.a', 'item.b'),
      ],
      [],
    ],
    ['any one tool', [way([], 'item.a'), way([knife('item.c', 'item.a')], 'item.b', 'item.c')], []],
    [
      'a circle with a way in',
      [way(['item.b'], 'item.a'), way(['item.a'], 'item.b', 'item.c'), way([], 'item.b')],
      [],
    ],
    [
      'a missing ingredient',
      [way(['item.b'], 'item.a'), way(['item.c'], 'item.b')],
      [/^item.c cannot.*So item.b and item.a cannot/],
    ],
    [
      'a station that nothing builds',
      [way([], 'item.a', 'item.b'), way(['item.a', 'arch.fire'], 'item.c')],
      [/^arch.fire never comes.*item.c/],
    ],
    [
      'no such tool',
      [way([], 'item.a'), way([knife()], 'item.b', 'item.c')],
      [/needs a knife, and the game has none.*item.b and item.c/],
    ],
    [
      'a circle',
      [way(['item.b'], 'item.a'), way(['item.c'], 'item.b'), way([knife('item.b')], 'item.c')],
      [/item.b → item.c → item.b.*So item.a/],
    ],
    ['two causes', [way(['item.b', 'item.c'], 'item.a')], [/^item.b cannot/, /^item.c cannot/]],
  ])('%s', (_, ways, patterns) => {
    expect(lost(ways)).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)))
  })
})

test("a kit's slow work is kept while its key stays", () => {
  const done = []
  const L1 = ({ bundle, remember }) =>
    remember(bundle.manifest.worldStamp, () => (done.push(bundle.hash), []))
  const compiler = new Compiler({ kits, templates, checks: [{ kit: core, L1 }] })
  for (const more of ['', '"name": "Renamed"', '"rootSeed": 2'])
    compiler.compile({ 'game.json': manifest(more) }, { level: 'L1' })
  expect(done).toHaveLength(2)
})
