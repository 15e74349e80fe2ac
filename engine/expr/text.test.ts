import { expect, test } from 'vitest'
import { checkText, showValue, splitText } from '.'
import { environment } from './fixtures/world'

test.each([
  ['', []],
  ["It's late", ["It's late"]],
  ['Day {game.tick}.', ['Day ', { src: 'game.tick', start: 5 }, '.']],
  ['{{a}} {{{1}}}', ['{a} {', { src: '1', start: 9 }, '}']],
  ["{'}'} isn't", [{ src: "'}'", start: 1 }, " isn't"]],
])('%j is split', (text, parts) => {
  expect(splitText(text)).toEqual({ parts, problems: [] })
})

test.each([
  ['a } b', 'expr.brace', 2],
  ['a {var.sev', 'expr.brace', 2],
  ['a {} b', 'expr.syntax', 3],
  ["{'a} it's", 'expr.syntax', 1],
  ['{1} and {var.sevn}', 'expr.unknown_member', 13],
  ['Hi {self}', 'expr.type', 4],
])('%j has one problem, %s', (text, code, start) => {
  expect(checkText(text, environment).problems).toMatchObject([{ code, start }])
})

test('checked words give each Expr with its type, and their uses', () => {
  expect(checkText('{1} of {var.word}', environment)).toEqual({
    problems: [],
    fillings: [
      { src: '1', start: 1, type: 'number' },
      { src: 'var.word', start: 8, type: 'string' },
    ],
    uses: [{ space: 'var', name: 'word', start: 12, end: 16 }],
  })
})

test.each([
  [3, '3'],
  [0.1 + 0.2, '0.3'],
  [2 / 3, '0.667'],
  [-0.0001, '0'],
  [true, 'true'],
  ['<b>', '<b>'],
  [{ x: 1, y: 0.5, z: -2 }, '(1, 0.5, -2)'],
])('%j is shown as %s', (value, shown) => {
  expect(showValue(value)).toBe(shown)
})
