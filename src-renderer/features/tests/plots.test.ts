import { expect, test } from 'vitest'
import { yard } from '#kits/core/yard'
import { inOrder, plotsOf } from './plots'
import { casesOfSweep, valuesOf } from './sweep'

const run = (seed, ok, gold, knob) => ({ id: 'test.a', seed, ok, metrics: { gold }, knob })

test('a knob is tried at round values from one end of its range to the other', () => {
  expect(valuesOf({ value: 5, min: 3, max: 20 })).toEqual([3, 5, 7, 9, 12, 14, 16, 18, 20])
  expect(valuesOf({ value: 1, min: 0.1, max: 2 }).slice(0, 3)).toEqual([0.1, 0.34, 0.57])
  expect([valuesOf({ value: 0 })[0], valuesOf({ value: 4, min: 4, max: 4 })]).toEqual([-1, [4]])
})

test('a sweep is every seed at every value, and one that is no range or too large is refused', () => {
  const game = yard()
  const cases = (seeds, knob) => casesOfSweep(game, ['test.a'], { seeds, knob })
  expect(cases(' ', 'gone')).toEqual([{ id: 'test.a' }])
  expect(cases('1..3', 'bite')).toHaveLength(27)
  expect(() => cases('1-3', '')).toThrow('1..100')
  expect(() => cases('1..4000000000', '')).toThrow('50,000')
})

test('many seeds share a bar, which opens the first of them that failed', () => {
  const runs = Array.from({ length: 400 }, (_, i) => run(400 - i, i !== 393, i === 0 ? null : 1))
  const [rate, gold] = plotsOf(inOrder(runs), [{ id: 'gold', min: 0 }])
  expect(rate).toMatchObject({ figure: '99%', last: 400 })
  expect(rate.points).toHaveLength(40)
  expect(rate.points[0]).toMatchObject({
    y: 0.9,
    words: 'seeds 1 to 10: 9 of 10 passed',
    run: { seed: 7 },
  })
  expect([gold.points.length, gold.bounds]).toEqual([399, [0]])
})

test('over a knob, there is a bar and a mean for each of its values', () => {
  const runs = [2, 1].flatMap((value) =>
    [1, 2].map((seed) => run(seed, seed <= value, seed * value, { id: 'bite', value })),
  )
  const [rate, gold] = plotsOf(inOrder(runs), [])
  expect(rate.points.map(({ y }) => y)).toEqual([0.5, 1])
  expect(gold.trend).toEqual([
    { x: 1, y: 1.5 },
    { x: 2, y: 3 },
  ])
})
