import { expect, test } from 'vitest'
import { systemOrder } from './system-order'

const order = (systems) => systemOrder(new Map(Object.entries(systems)))

test('systems run by phase, then by their edges, then by id', () => {
  const systems = {
    tidy: { phase: 'late' },
    blows: { phase: 'act', consumes: ['reach'] },
    arms: { phase: 'act', after: ['blows', 'absent'] },
    stretch: { phase: 'act', provides: ['reach'] },
    zeal: { phase: 'think' },
    awe: { phase: 'think' },
  }
  expect(order(systems)).toEqual(['awe', 'zeal', 'stretch', 'blows', 'arms', 'tidy'])
})

test('a cycle is refused by naming its systems', () => {
  const systems = { a: { phase: 'act', after: ['b'] }, b: { phase: 'act', after: ['a'] } }
  expect(() => order(systems)).toThrow('a, b, a')
})

test('an edge against the phases is refused', () => {
  const systems = { early: { phase: 'input', after: ['late'] }, late: { phase: 'late' } }
  expect(() => order(systems)).toThrow('early follows late')
})
