import { expect, test } from 'vitest'
import { diffRows } from './diff-rows'

const lines = (...changed) =>
  Array.from({ length: 20 }, (_, n) => (changed.includes(n + 1) ? 'new' : `${n + 1}`)).join('\n')

const shown = (rows) =>
  rows
    .map((row) =>
      row.is === 'skipped' ? `(${row.lines})` : `${row.before ?? '+'}:${row.after ?? '-'}`,
    )
    .join(' ')

test('a change is shown with three lines around it', () => {
  expect(shown(diffRows(lines(), lines(10)))).toBe(
    '(6) 7:7 8:8 9:9 10:- +:10 11:11 12:12 13:13 (7)',
  )
})

test('line ends are no difference', () => {
  expect(diffRows('a\r\nb\r\n', 'a\nb\n')).toEqual([])
})

test('against nothing, every line is added', () => {
  expect(shown(diffRows('', 'a\nb'))).toBe('+:1 +:2')
})
