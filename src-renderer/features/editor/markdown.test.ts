import { expect, test } from 'vitest'
import { code, prose } from './markdown'

test.each([
  ['Read as `var.x`', 'Read as `var.x`'],
  ['[a](b) <i>', '\\[a\\]\\(b\\) \\<i\\>'],
  ['one\n\n# two', 'one \\# two'],
  ['`` [a](b) `', '\\`\\` \\[a\\]\\(b\\) \\`'],
])('%j is shown as text', (text, markdown) => {
  expect(prose(text)).toBe(markdown)
})

test('code cannot end its own span', () => {
  expect(code('a` [b](c)\n\n`')).toBe("`a' [b](c) '`")
})
