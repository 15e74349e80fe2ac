import { expect, test } from 'vitest'
import { canonicalJson, own } from './json'

test('canonical JSON sorts keys by code unit and spells numbers one way', () => {
  const value = JSON.parse(
    '{"b": [1.50, 1E21, -0], "\\ud83d\\ude00": 1, "\\uff21": 2, "B": "\\u000a"}',
  )
  expect(canonicalJson(value)).toBe('{"B":"\\n","b":[1.5,1e+21,0],"😀":1,"Ａ":2}')
})

test("an author's name is never found on a prototype", () => {
  expect(own({}, 'constructor')).toBeUndefined()
  expect(own({ constructor: 1 }, 'constructor')).toBe(1)
})
