import fc from 'fast-check'
import { applyEdits, parse } from 'jsonc-parser'
import { expect, test } from 'vitest'
import { JsonText } from './json-edits'

const after = (text, how, ...args) => applyEdits(text, new JsonText(text)[how](...args))

test.each([
  ['{ "a" :1 /* one */ ,"b":2}', 'set', [['a'], 5], '{ "a" :5 /* one */ ,"b":2}'],
  ['{ "a": 1 }', 'set', [['b', 'c'], 'x"'], '{ "a": 1, "b": { "c": "x\\"" } }'],
  ['{}', 'set', [['a'], true], '{ "a": true }'],
  ['{\r\n\t"a": 1 // one\r\n}', 'set', [['b'], 2], '{\r\n\t"a": 1, // one\r\n\t"b": 2\r\n}'],
  ['[\n  1, // one\n]', 'append', [[], 2], '[\n  1, // one\n  2,\n]'],
  ['{\n  "do": []\n}', 'append', [['do'], { a: 1 }], '{\n  "do": [\n    { "a": 1 }\n  ]\n}'],
  ['{ "id": 1 }', 'append', [['tags'], 'x'], '{ "id": 1, "tags": ["x"] }'],
  ['[1, 2, 3]', 'remove', [[1]], '[1, 3]'],
  ['{ "a": 1, "b": 2 }', 'remove', [['b']], '{ "a": 1 }'],
  ['[\n  // first\n  1, // one\n  2\n]', 'remove', [[1]], '[\n  // first\n  1 // one\n]'],
  ['[\n  1, // one\n  2\n]', 'remove', [[0]], '[\n  // one\n  2\n]'],
  ['[\n  { "a": 1 }\n]', 'remove', [[0]], '[]'],
  ['{ "a": 1 }', 'remove', [['b']], '{ "a": 1 }'],
  ['[1, "two", 3]', 'swapWithNext', [[1]], '[1, 3, "two"]'],
  [
    '[ // list\n  // first\n  1, // one\n  2\n]',
    'swapWithNext',
    [[0]],
    '[ // list\n  2,\n  // first\n  1 // one\n]',
  ],
])('%j: %s %j', (text, how, args, expected) => expect(after(text, how, ...args)).toBe(expected))

test('a long value is laid out as the file is', () => {
  const long = 'x'.repeat(100)
  expect(after('{\r\n\t"a": 1\r\n}', 'set', ['a'], { b: [long], c: 1 })).toBe(
    `{\r\n\t"a": {\r\n\t\t"b": [\r\n\t\t\t"${long}"\r\n\t\t],\r\n\t\t"c": 1\r\n\t}\r\n}`,
  )
})

test('text with a syntax error is left alone', () => {
  expect(() => new JsonText('{"a": 1 "b": 2}')).toThrow(/syntax error/)
})

test('in any layout, an edit gives the value that was meant and keeps every comment', () => {
  const gap = fc.constantFrom(
    '',
    ' ',
    '\n',
    '\r\n  ',
    ' /* a, ] */ ',
    ' // b, ]\n  ',
    '\n  // c\n  ',
  )
  const layout = fc.record({
    entries: fc.array(fc.tuple(gap, gap), { maxLength: 4 }),
    last: gap,
    hasTrailingComma: fc.boolean(),
    how: fc.constantFrom('append', 'remove', 'swapWithNext'),
    at: fc.nat(3),
  })
  const comments = (text) => (text.match(/[abc](?=,| *\n)/g) ?? []).toSorted()
  fc.assert(
    fc.property(layout, ({ entries, last, hasTrailingComma, how, at }) => {
      const list = entries.map((_, index) => index)
      const comma = hasTrailingComma && list.length > 0 ? ',' : ''
      const text = `[${entries.map(([before, behind], index) => before + index + behind).join(',')}${comma}${last}]`
      const edited = how === 'append' ? after(text, how, [], 9) : after(text, how, [at])
      const swapped = at + 1 < list.length ? list.toSpliced(at, 2, at + 1, at) : list
      const errors = []
      expect(parse(edited, errors, { allowTrailingComma: true })).toEqual(
        { append: [...list, 9], remove: list.toSpliced(at, 1), swapWithNext: swapped }[how],
      )
      expect(errors).toEqual([])
      expect(comments(edited)).toEqual(comments(text))
    }),
    { seed: 7, numRuns: 2000 },
  )
})
