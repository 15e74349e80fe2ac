import { applyEdits } from 'jsonc-parser'
import { describe, expect, test } from 'vitest'
import { createLanguage } from '../language'
import { Positions } from '../pack/positions'
import { atStart, compile, manifest } from '../pack/tests/rig'
import { JsonText } from './json-edits'

const LIBRARY = `[
  {"kind": "PackManifest", "id": "pack.a"},
  {"kind": "Stats", "id": "stats.a", "stats": [{"id": "health"}, {"id": "speed"}]},
  {
    // A small one.
    "kind": "Archetype", "id": "arch.crab", "tags": ["crab"],
    "stats": [{"stat": "speed", "base": 1}, {"stat": "health", "base": 20}]
  },
  {"kind": "Archetype", "id": "arch.king", "extends": "arch.crab"},
  {"kind": "Item", "id": "item.shell"},
  ${atStart('{"action": "spawn", "arch": "arch.crab"}')}
]`
const BASE = { 'game.json': manifest('"packs": ["lib"]'), 'lib/pack.json': LIBRARY }
const SLOWED = {
  ...BASE,
  'e.json':
    '{"kind": "Edit", "id": "edit.a", "target": "arch.crab", "edits": [{"op": "remove", "path": "stats/speed"}, {"op": "add", "path": "tags", "value": "slow"}]}',
}

const languageOf = (files) => createLanguage(compile(files))

function cursorOn(needle) {
  const start = LIBRARY.indexOf(needle) + 1
  return new Positions('', LIBRARY).between({ start, end: start })
}

/** The files once a takeover is done, and the text that it then selects. */
function done(files, { file, create, append, show }) {
  const before = create ?? files[file]
  const text = append
    ? applyEdits(before, new JsonText(before).append(append.to, append.value))
    : before
  const { start, end } = new Positions(file, text).spanAt(show)
  return { files: { ...files, [file]: text }, text, selected: text.slice(start, end) }
}

const hashOf = (files) => compile(files).bundle.hash

test('a resolved document says where each value came from', () => {
  const shown = (id) =>
    languageOf(SLOWED)
      .resolved(id)
      .rows.filter(({ value }) => value)
      .map(
        ({ path, value, from, through = '', takesEdit }) =>
          `${path.join('/')} ${value} ${from} ${through}${takesEdit ? '+' : ''}`,
      )
  expect(shown('item.shell')).toContain('bulk 1 default +')
  expect(shown('arch.crab')).toEqual([
    'tags/0 "crab" library +',
    'tags/1 "slow" game edit.a',
    'stats/0/base 20 library +',
  ])
  expect(shown('arch.king')).toContain('stats/0/base 20 library arch.crab')
})

test('an override is the document as it was written, and changes nothing yet', () => {
  const { files, text } = done(BASE, languageOf(BASE).override('arch.crab'))
  expect(text).toMatch(/^\{\n {2}\/\/ A small one\.\n[^]*\n\}\n$/)
  expect(hashOf(files)).toBe(hashOf(BASE))
  expect(languageOf(files).override('arch.crab')).toEqual({
    file: 'overrides/arch.crab.json',
    show: ['id'],
  })
})

describe('Edit This Field', () => {
  test.each([
    ['"base": 20', 'stats/health/base', '20'],
    ['"crab"]', 'tags', '"crab"'],
    ['"arch": "arch.crab"', 'rules/r/do', '"arch.crab"'],
  ])('at %s sets %s to what it is, and selects it', (needle, path, value) => {
    const { files, text, selected } = done(
      BASE,
      languageOf(BASE).editFieldAt('lib/pack.json', cursorOn(needle)),
    )
    expect(JSON.parse(text).edits).toMatchObject([{ op: 'set', path }])
    expect(text).not.toContain('"count"')
    expect(selected).toBe(value)
    expect(hashOf(files)).toBe(hashOf(BASE))
  })

  test("joins the game's Edit of that document, and the second time only goes there", () => {
    const at = cursorOn('"base": 20')
    const first = done(SLOWED, languageOf(SLOWED).editFieldAt('lib/pack.json', at))
    expect(JSON.parse(first.files['e.json']).edits[2]).toEqual({
      op: 'set',
      path: 'stats/health/base',
      value: 20,
    })
    expect(languageOf(first.files).editFieldAt('lib/pack.json', at)).toEqual({
      file: 'e.json',
      show: ['edits', 2, 'value'],
    })
  })

  test('takes a default too', () => {
    const { files, selected } = done(BASE, languageOf(BASE).editField('item.shell', ['bulk']))
    expect([selected, hashOf(files)]).toEqual(['1', hashOf(BASE)])
  })

  test.each(['"base": 1', '"id": "arch.crab"'])('is refused at %s', (needle) => {
    expect(languageOf(SLOWED).editFieldAt('lib/pack.json', cursorOn(needle))).toHaveProperty(
      'refusal',
    )
  })
})

test("an item's supply lists what yields, needs and names it", () => {
  const actions = `{"action": "give", "target": "player", "item": "item.shell"},
    {"action": "take", "target": "player", "item": "item.shell", "count": 1},
    {"action": "show_message", "text": "{holds(player, 'item.shell')}"}`
  expect(languageOf({ ...BASE, 'r.json': atStart(actions) }).supply('item.shell')).toMatchObject({
    yields: [{ what: 'A "give" in rules.test', location: { file: 'r.json', line: 1 } }],
    needs: [{ what: 'A "take" in rules.test', location: { line: 2 } }],
    mentions: [{ what: 'rules.test', detail: 'rules/r/do/2/text', location: { line: 3 } }],
  })
})
