import { expect, test } from 'vitest'
import { mapValues } from './records'

test('mapValues keeps every key as its own, in order, and leaves the record alone', () => {
  const record = JSON.parse('{"b": 1, "__proto__": 2, "a": 3}')
  const mapped = mapValues(record, (value, key) => ({ [key]: value * 2 }))
  expect(JSON.stringify(mapped)).toBe('{"b":{"b":2},"__proto__":{"__proto__":4},"a":{"a":6}}')
  expect(Object.values(record)).toEqual([1, 2, 3])
})
