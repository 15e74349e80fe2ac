import { expect, test } from 'vitest'
import { atStart, bake, baked, compile, expectMarked, manifest } from './rig'

const CRAB = '{\n  "kind": "Archetype",\n  "id": "arch.crab",\n  "name": "Crabe à marée 🦀"\n}\n'
const SPAWN = atStart('{"action": "spawn", "arch": "arch.crab"}')
const bytes = (text) => new TextEncoder().encode(text)

test.each([
  ['as bytes', bytes(CRAB)],
  ['with a BOM', bytes(`\uFEFF${CRAB}`)],
  ['with a BOM, from an editor', `\uFEFF${CRAB}`],
  ['with CRLF', CRAB.replaceAll('\n', '\r\n')],
  ['with CR', `// crab\r${CRAB.replaceAll('\n', '\r')}`],
  ['with comments and a trailing comma', `/* a */ ${CRAB.replace('"\n}', '", // b\n}')}`],
  ['in a list', `[${CRAB},]`],
  [
    'with escapes, in another order',
    '{"name":"Crabe \\u00e0 mar\\u00e9e \\ud83e\\udd80","id":"arch.crab","kind":"Archetype"}',
  ],
  [
    'with its defaults and a $schema',
    CRAB.replace('{', '{"$schema": "x", "schemaVersion": "1.0", "tags": [],'),
  ],
])('a file saved %s gives the same bundle', (_, content) => {
  expect(bake({ 'Bêtes/CRAB copy.JSON': content, 'none.json': '[]' }).hash).toBe(
    bake({ 'a.json': CRAB }).hash,
  )
})

test.each([
  ['{"kind": "Archetype" ⟦"id"⟧: "arch.a"}', /comma is missing/],
  ['{"kind" ⟦"Archetype"⟧}', /colon is missing/],
  ['{⟦“kind”⟧: "Archetype"}', /curly/],
  ['{"kind": ⟦"Archetype”}⟧', /curly/],
  ["{⟦'kind'⟧: 1}", /single quotes/],
  ['{⟦kind⟧: 1}', /double quotes/],
  ['{"a":⟦\u00A01⟧}', /invisible/],
  ['{"a": ⟦True⟧}', /true or false/],
  ['{"a": ⟦NaN⟧}', /finite/],
  ['{"a": ⟦.5⟧}', /0\.5/],
  ['{"a": 0⟦7⟧}', /zero in front/],
  ['{"a": 1,⟦5⟧}', /decimal comma/],
  ['{"a": ⟦"C:\\games"⟧}', /backslash/],
  ['{"a": [1⟦}⟧', /does not match/],
  ['{\n⟦<<<<<<<⟧ HEAD\n"a": 1\n=======\n"a": 2\n>>>>>>> theirs\n}', /merge conflict/],
  ['{} ⟦{⟧}', /one list/],
  ['[{"a": 1}⟦⟧', /ends inside a list/],
  ['// nothing\n⟦⟧', /holds no JSON/],
])('%s is one syntax error that names its cause', (text, words) => {
  expectMarked({ 'a.json': text }, new RegExp(`^json\\.syntax.*${words.source}`))
})

test.each([
  ['{"kind": "Archetype", "id": "arch.a", "tags": [], ⟦"tags"⟧: []}', /json.duplicate_key.*"tags"/],
  ['{"kind": "Item", "id": "item.a", "bulk": ⟦1e999⟧}', /json.number/],
  ['{"kind": "Item", "id": "item.a", "name": ⟦"\\ud83e"⟧}', /json.surrogate/],
  ['{"kind": "Item", "id": "item.a", "name": "⟦\ud83e⟧"}', /source.encoding/],
  ['{"kind": "Item", "id": "item.a", ⟦"__proto__"⟧: {"bulk": "x"}}', /field.unknown.*__proto__/],
  [`${'['.repeat(64)}⟦[⟧${'['.repeat(200_000)}`, /limit.nesting.*64/],
  ['[⟦1⟧, 2, 3]', /document.shape/],
  ['⟦{⟧"id": "arch.a"}', /document.skipped.*"kind": "Archetype"/],
  ['{"kind": ⟦"Archtype"⟧, "id": "arch.a"}', /document.kind.*"Archetype"/],
  ['{"kind": "Item", "id": ⟦"Big Crâb"⟧}', /document.id.*"item.big_crab"/],
  ['⟦{⟧"kind": "Item"}', /document.id.*no "id"/],
  [
    '{"kind": "Item", "id": "item.a", "schemaVersion": ⟦"1.1"⟧, "novel": 1}',
    /document.version.*1\.1.*newer/,
  ],
])('case %# is refused at its place', (text, words) => {
  expectMarked({ 'a.json': text }, words)
})

test('64 levels pass, and free-form keys are only keys', () => {
  const deep = `${'['.repeat(62)}${']'.repeat(62)}`
  const item = baked(
    {
      'a.json': `{"kind": "Item", "id": "item.a", "meta": {"__proto__": {"x": 1}, "deep": ${deep}}}`,
    },
    'item.a',
  )
  expect(Object.keys(item.meta)).toEqual(['__proto__', 'deep'])
  expect(item.meta.x).toBeUndefined()
})

test.each([
  ['UTF-16LE', Buffer.from(`\uFEFF${CRAB}`, 'utf16le'), /UTF-16/, 1],
  ['UTF-16BE', Buffer.from(`\uFEFF${CRAB}`, 'utf16le').swap16(), /UTF-16/, 1],
  ['UTF-16 with no BOM', Buffer.from(CRAB.replace(/[^\n -~]/g, ''), 'utf16le'), /UTF-16/, 1],
  ['Latin-1', Buffer.from(CRAB, 'latin1'), /not valid UTF-8/, 4],
])(
  'a file in %s is named as that, and what it defines is not missed',
  (_, content, message, line) => {
    expect(compile({ 'crab.json': content, 'rules.json': SPAWN }).diagnostics).toMatchObject([
      { code: 'source.encoding', file: 'crab.json', line, message: expect.stringMatching(message) },
    ])
  },
)

test('a file may have 16 MiB and no more', () => {
  const padded = (size) => bytes(`[]${' '.repeat(size - 2)}`)
  expect(compile({ 'a.json': padded(16 * 1024 * 1024) }).diagnostics).toEqual([])
  expect(compile({ 'a.json': padded(16 * 1024 * 1024 + 1) }).diagnostics).toMatchObject([
    { code: 'limit.file_size' },
  ])
})

test('a broken file hides no other mistake, and causes none', () => {
  expectMarked(
    {
      'crab.json': '{"kind": "Archetype" ⟦"id"⟧: "arch.crab", "tags": ["crab"]}',
      'rules.json': atStart(
        `{"action": "spawn", "arch": "arch.crab", "count": "count('crab')"}, {"action": "spawn", "arch": ⟦"arch.seal"⟧}`,
      ),
    },
    [/json.syntax/, /name.unknown.*arch.seal/],
  )
})

test('a broken manifest is one error', () => {
  expectMarked(
    {
      'game.json': manifest().replace(', "template"', ' ⟦"template"⟧'),
      'a.json': CRAB,
      'b.json': SPAWN,
    },
    /json.syntax/,
  )
})

test('files that are skipped change nothing', () => {
  const skipped = {
    '.git/a.json': '{',
    'node_modules/x/a.json': '{',
    'a/.draft.json': '{',
    'notes.txt': '{',
  }
  expect(bake(skipped).hash).toBe(bake({}).hash)
})

test('columns count from the first character after a BOM, on lines that end in CRLF', () => {
  const files = { 'a.json': '\uFEFF{"kind": "Item", "x": 1,\r\n"id": "item.a",\r\n  "y": 1}' }
  expect(compile(files).diagnostics).toMatchObject([
    { line: 1, column: 18 },
    { line: 3, column: 3 },
  ])
})
