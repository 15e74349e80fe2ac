import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from './random'

const MASK = (1n << 64n) - 1n
const joined = ([high, low]) => (BigInt(high) << 32n) | BigInt(low)

/** PCG32 as it is defined, in whole 64-bit numbers. */
function* inBigInts(seed, stream) {
  const increment = ((stream << 1n) | 1n) & MASK
  const next = (state) => (state * 6364136223846793005n + increment) & MASK
  for (let state = next(next(0n) + seed); ; state = next(state)) {
    const shifted = (((state >> 18n) ^ state) >> 27n) & 0xffffffffn
    const rotation = state >> 59n
    yield Number(((shifted >> rotation) | (shifted << (32n - rotation))) & 0xffffffffn)
  }
}

const draws = (random, count) => Array.from({ length: count }, () => random.uint32())

test("seed 42 on stream 54 gives PCG32's published numbers", () => {
  const published = [0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293, 0xbfa4784b, 0xcbed606e]
  expect(draws(new Random([0, 42], [0, 54]), 6)).toEqual(published)
})

test('arithmetic in halves agrees with 64-bit arithmetic for any seed and stream', () => {
  const half = fc.integer({ min: 0, max: 0xffffffff })
  const wide = fc.tuple(half, half)
  const agrees = fc.property(wide, wide, (seed, stream) => {
    const expected = inBigInts(joined(seed), joined(stream))
    for (const drawn of draws(new Random(seed, stream), 20))
      expect(drawn).toBe(expected.next().value)
  })
  fc.assert(agrees, { seed: 1 })
})

test('a named stream depends on its seed and its name, and resumes from its state', () => {
  const first = draws(Random.named(1, 'a'), 4)
  expect(draws(Random.named(2, 'a'), 4)).not.toEqual(first)
  expect(draws(Random.named(1, 'b'), 4)).not.toEqual(first)
  const [moved, resumed] = [Random.named(1, 'a'), Random.named(1, 'a')]
  draws(moved, 2)
  resumed.state = moved.state
  expect(draws(resumed, 2)).toEqual(first.slice(2))
})
