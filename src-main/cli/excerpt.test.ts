import { expect, test } from 'vitest'
import { excerptOf } from './excerpt'

const at = (source, word) => {
  const column = source.indexOf(word) + 1
  return excerptOf(source, { file: 'a.json', line: 1, column, endColumn: column + word.length })
}

test('the underline allows for wide letters and accents that take no room', () => {
  expect(at('"雨e\u0301": bad', 'bad')).toMatchObject({ indent: 7, length: 3 })
})

test('a line as long as a file is cut down to the part around the place', () => {
  const { text, indent } = at(`${'x'.repeat(5000)}bad${'y'.repeat(5000)}`, 'bad')
  expect([text.length, text.slice(indent, indent + 3)]).toEqual([102, 'bad'])
})
