import { describe, expect, test } from 'vitest'
import { checks } from '#kits/checks'
import { kits } from '#kits/index'
import { Compiler } from '../compiler'
import { locate } from '../source-map'
import { templateOf } from '../template'
import { atStart, bake, baked, compile, expectMarked, manifest, withCommon } from './rig'

const item = (bulk) => `{"kind": "Item", "id": "item.shell", "bulk": ${bulk}}`
const library = (folder, files, more = '') => ({
  [`${folder}/pack.json`]: `{"kind": "PackManifest", "id": "pack.lib"${more}}`,
  ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text])),
})
const edit = (edits, target = 'arch.crab', id = 'edit.a') =>
  `{"kind": "Edit", "id": "${id}", "target": "${target}", "edits": [${edits}]}`

describe('layers', () => {
  const two = {
    'game.json': manifest('"packs": ["./libs/z/", "../a"]'),
    ...library('libs/z', {
      'i.json': '{"kind": "Item", "id": "item.shell", "bulk": 1, "stack": 9}',
    }),
    ...library('../a', { 'i.json': item(2) }, ', "kits": ["kit.clock"]'),
  }

  test('a later one replaces a document whole, and each adds its kits', () => {
    expect(baked(two, 'item.shell')).toMatchObject({ bulk: 2 })
    expect(baked(two, 'item.shell')).not.toHaveProperty('stack')
    expect(baked({ ...two, 'i.json': item(3) }, 'item.shell')).toMatchObject({ bulk: 3 })
    expect(baked(two, 'game.test').kits).toEqual(['kit.brain_fsm', 'kit.clock', 'kit.core'])
    expect(baked(two, 'pack.lib')).toBeUndefined()
  })

  test("a library's tours are named from its own folder", () => {
    const files = {
      'game.json': manifest('"packs": ["../a"]'),
      ...library('../a', { 't/x.tour': '\uFEFFwait 1\r\n' }),
    }
    expect(bake(files).tours).toEqual({ 't/x.tour': 'wait 1\n' })
    expect(locate(compile(files).sourceMap, 'file:t/x.tour#1:6')).toEqual({
      file: '../a/t/x.tour',
      line: 1,
      column: 6,
    })
  })

  const USES = { 'r.json': atStart('{"action": "spawn", "arch": "arch.from_library"}') }
  test.each([
    [
      { 'a.json': item(1), 'b.json': item(1).replace('"item.shell"', '⟦$&⟧') },
      /document.repeated.*a\.json/,
    ],
    [{ 'game.json': manifest('"packs": [⟦"../gone"⟧]'), ...USES }, /pack.missing/],
    [{ 'game.json': manifest('"packs": [⟦"C:\\\\packs"⟧]') }, /pack.missing.*forward slashes/],
    [{ 'game.json': manifest('"packs": ["a"]'), 'a/pack.json': '⟦⟧[]' }, /pack.manifest/],
    [
      { 'lib/pack.json': '{"kind": ⟦"PackManifest"⟧, "id": "pack.a"}' },
      /document.misplaced.*"packs"/,
    ],
    [{ 'old.json': '{"kind": ⟦"GameManifest"⟧, "id": "game.old"}' }, /document.misplaced/],
    [{ 'game.json': '⟦⟧[]' }, /manifest.missing/],
    [
      { 'game.json': manifest().replace('"tpl.logic"', '⟦"tpl.logik"⟧'), ...USES },
      /template.unknown.*"tpl.logic"/,
    ],
    [
      { 'game.json': manifest().replace('"tpl.logic"', '$&, "version": ⟦"2"⟧') },
      /template.version.*1\.0\.0/,
    ],
    [
      { 'game.json': manifest().replace('"tpl.logic"', '$&, "version": ⟦1⟧') },
      /Write "1", in quotes/,
    ],
    [
      { 'game.json': '⟦{⟧"kind": "GameManifest", "id": "game.a"}', ...USES },
      /field.missing.*"template"/,
    ],
    [{ 'game.json': manifest('"engine": ⟦"^99"⟧') }, /manifest.engine.*\^99/],
    [{ 'game.json': manifest('"engine": ⟦"newest"⟧') }, /no range of versions/],
  ])('mistake %# is one error', (files, words) => expectMarked(files, words))

  test('a game past 50,000 documents is refused at the first one too many', () => {
    const items = Array.from({ length: 50_000 }, (_, n) => `{"kind": "Item", "id": "item.n${n}"}`)
    expect(compile({ 'items.json': `[${items.join(',\n')}]` }).diagnostics).toMatchObject([
      { code: 'limit.documents', line: 50_000 },
    ])
  })

  test.each(['1', '1.0', '1.0.0'])('the pin %s gives the exact version', (pin) => {
    const files = {
      'game.json': manifest('"engine": ">=0.1"').replace('"tpl.logic"', `$&, "version": "${pin}"`),
    }
    expect(bake(files).manifest.template).toEqual({ id: 'tpl.logic', version: '1.0.0' })
  })
})

describe("a template's defaults", () => {
  const input = (id) => `{"kind": "InputMap", "id": "input.${id}"}`
  const template = templateOf({
    'template.json':
      '{"kind": "Template", "id": "tpl.logic", "version": "1.2.0", "description": ""}',
    'defaults/all.json': `[\n${input('plain')},\n{"kind": "Item", "id": "item.shell"},\n{"kind": "Archetype", "id": "arch.a", "holds": [{"item": "item.shell"}]}]`,
  })
  const over = (files) =>
    new Compiler({ kits, checks, templates: [template] }).compile({
      'game.json': manifest(),
      ...files,
    })
  const inputOf = (files) => over(files).documents.get('game.test').input

  test("fill the manifest, unless the game's own or its choice does", () => {
    expect(inputOf({})).toBe('input.plain')
    expect(inputOf({ 'a.json': input('mine') })).toBe('input.mine')
    expect(
      inputOf({ 'a.json': input('mine'), 'game.json': manifest('"input": "input.plain"') }),
    ).toBe('input.plain')
    expect(over({ 'a.json': `[${input('a')}, ${input('b')}]` }).diagnostics).toMatchObject([
      { code: 'manifest.ambiguous' },
    ])
  })

  test('can be dropped, and an error in one points into the template', () => {
    expect(
      inputOf({ 'a.json': edit('{"op": "remove", "path": ""}', 'input.plain') }),
    ).toBeUndefined()
    expect(
      over({ 'a.json': edit('{"op": "remove", "path": ""}', 'item.shell') }).diagnostics,
    ).toMatchObject([{ code: 'name.unknown', file: 'tpl.logic:defaults/all.json', line: 4 }])
  })
})

describe('Edits', () => {
  const edited = (edits, id = 'arch.crab') => baked(withCommon({ 'e.json': edit(edits, id) }), id)

  test.each([
    [
      '{"op": "set", "path": "stats/health/base", "value": 45}',
      { stats: [{ stat: 'health', base: 45 }] },
    ],
    [
      '{"op": "set", "path": "stats/health", "value": {"stat": "health", "base": 1, "max": 2}}',
      { stats: [{ base: 1, max: 2 }] },
    ],
    ['{"op": "remove", "path": "stats/health"}', { stats: [] }],
    [
      '{"op": "add", "path": "tags", "value": "big"}, {"op": "remove", "path": "tags/crab"}',
      { tags: ['big'] },
    ],
    [
      '{"op": "set", "path": "meta/by/whom", "value": "me"}, {"op": "remove", "path": "model"}',
      { meta: { by: { whom: 'me' } } },
    ],
  ])('%s', (edits, expected) => expect(edited(edits)).toMatchObject(expected))

  test('create optional fields on the way, before defaults are filled, and are not baked', () => {
    const files = {
      'i.json': item(1),
      'e.json': edit('{"op": "set", "path": "tool/verb", "value": "cut"}', 'item.shell'),
    }
    expect(baked(files, 'item.shell').tool).toEqual({ verb: 'cut', hardness: 1, edge: 1 })
    expect(bake(files).hash).toBe(bake({ 'i.json': item('1, "tool": {"verb": "cut"}') }).hash)
  })

  test('name a scalar by its value, slashes and all', () => {
    const playtest =
      '{"kind": "Playtest", "id": "test.a", "ticks": 1, "assert": ["4 / 2 == 2", "true"]}'
    expect(
      baked(
        {
          'p.json': playtest,
          'e.json': edit('{"op": "remove", "path": "assert/4 / 2 == 2"}', 'test.a'),
        },
        'test.a',
      ).assert,
    ).toEqual(['true'])
  })

  test('apply in id order, layer by layer, and one replaces a lower one with its id', () => {
    const tag = (name, id) =>
      edit(`{"op": "add", "path": "tags", "value": "${name}"}`, 'arch.a', id)
    const files = {
      'game.json': manifest('"packs": ["lib"]'),
      ...library('lib', {
        'a.json': `[{"kind": "Archetype", "id": "arch.a"}, ${tag('low', 'edit.z')}, ${tag('replaced', 'edit.b')}]`,
      }),
      'a.json': `[${tag('second', 'edit.b')}, ${tag('first', 'edit.a')}]`,
    }
    expect(baked(files, 'arch.a').tags).toEqual(['low', 'first', 'second'])
  })

  test.each([
    [
      edit('{"op": "set", "path": "stats/⟦armour⟧/base", "value": 1}'),
      /edit.path.*no entry "armour"/,
    ],
    [edit('{"op": "set", "path": "stats/⟦0⟧/base", "value": 1}'), /never by position/],
    [edit('{"op": "set", "path": "⟦stat⟧/health/base", "value": 1}'), /Did you mean "stats"/],
    [edit('{"op": "set", "path": "stats/health/base/⟦x⟧", "value": 1}'), /no parts/],
    [edit('{"op": "add", "path": "⟦model⟧", "value": 1}'), /not one/],
    [edit('{"op": "set", "path": ⟦"id"⟧, "value": "arch.b"}'), /cannot change "id"/],
    [edit('{"op": "set", "path": ⟦""⟧, "value": {}}'), /Only "remove"/],
    [edit('{"op": "remove", "path": ⟦""⟧}', 'game.test'), /without its manifest/],
    [edit('⟦{⟧"op": "set", "path": "name"}'), /edit.value/],
    [edit('{"op": "set", "path": "name", ⟦"vaule"⟧: ""}'), /Did you mean "value"/],
    [edit('{"op": ⟦"sett"⟧, "path": "name", "value": ""}'), /Did you mean "set"/],
    [edit('').replace('"arch.crab"', '⟦"arch.crap"⟧'), /edit.target.*"arch.crab"/],
    [
      edit('{"op": "set", "path": "stats/health/base", "value": "tune.⟦gone⟧"}'),
      /expr.unknown_member/,
    ],
    [edit('{"op": "add", "path": "stats", "value": {"stat": ⟦"health"⟧, "base": 1}}'), /twice/],
    [edit('{"op": "add", "path": "holds", "value": {"item": ⟦"item.gone"⟧}}'), /name.unknown/],
  ])('%s', (text, words) => expectMarked(withCommon({ 'e.json': text }), words))

  test('leave other errors where they were written, though positions have moved', () => {
    const files = {
      'a.json': '{"kind": "Archetype", "id": "arch.crab", "tags": ["a", ⟦"b c"⟧]}',
      'e.json': edit('{"op": "remove", "path": "tags/a"}'),
    }
    expectMarked(files, /field.value/)
  })
})

describe('extends', () => {
  const heir = (id, base, more = '') =>
    `{"kind": "Archetype", "id": "arch.${id}", "extends": "arch.${base}"${more && `, ${more}`}}`
  const family = withCommon({
    'king.json': heir(
      'king',
      'crab',
      '"name": "King", "tags": ["royal", "crab"], "stats": [{"stat": "health", "max": 50}]',
    ),
    'a.json': heir('a', 'king'),
    'e.json': edit('{"op": "set", "path": "stats/health/base",\n"value": 30}'),
  })

  test('merges keyed lists by key and field by field, after Edits', () => {
    expect(baked(family, 'arch.a')).toMatchObject({
      tags: ['crab', 'royal'],
      stats: [{ stat: 'health', base: 30, max: 50 }],
    })
    expect(baked(family, 'arch.a')).not.toHaveProperty('name')
  })

  test('keeps the place where each value was written', () => {
    const { sourceMap } = compile(family)
    const files = ['stats/health/base', 'stats/health/max', 'tags/royal', 'id'].map(
      (path) => locate(sourceMap, `arch.a#${path}`).file,
    )
    expect(files).toEqual(['e.json', 'king.json', 'king.json', 'a.json'])
    expect(locate(sourceMap, 'arch.a#stats/health/base')).toMatchObject({ line: 2, column: 10 })
  })

  test.each([
    [
      `[{"kind": "Archetype", "id": "arch.a", "model": ⟦"model.gone"⟧}, ${heir('b', 'a')}, ${heir('c', 'b')}]`,
      /name.unknown/,
    ],
    [
      `[{"kind": "Archetype", "id": "arch.a", "stats": [⟦{⟧"stat": "health"}]}, ${heir('b', 'a', '"stats": []')}]`,
      /field.missing/,
    ],
    [`[{"kind": "Archetype", "id": "arch.a", ⟦"tagz"⟧: []}, ${heir('b', 'a')}]`, /field.unknown/],
    [
      heir('a', 'crap', '"stats": [{"stat": "health", "max": 1}]').replace('"arch.crap"', '⟦$&⟧'),
      /"arch.crab"/,
    ],
    [
      `[${heir('a', 'b').replace('"arch.b"', '⟦$&⟧')}, ${heir('b', 'a')}, ${heir('c', 'a')}]`,
      /cycle.extends.*arch.a → arch.b → arch.a/,
    ],
  ])('%s', (text, words) => expectMarked(withCommon({ 'a.json': text }), words))

  test('a line of 10,000 heirs resolves', () => {
    const line = Array.from({ length: 10_000 }, (_, n) =>
      heir(`n${n}`, n === 9999 ? 'crab' : `n${n + 1}`),
    )
    expect(baked(withCommon({ 'a.json': `[${line.join()}]` }), 'arch.n0').tags).toEqual(['crab'])
  })
})
