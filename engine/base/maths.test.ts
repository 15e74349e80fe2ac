import fc from 'fast-check'
import { expect, test } from 'vitest'
import { atan2, cos, sin, wrapAngle } from './maths'

const upTo = (most) => fc.double({ min: -most, max: most, noNaN: true })

test("sine and cosine are within 1e-13 of the platform's over many turns", () => {
  const close = fc.property(upTo(200), (angle) => {
    expect(Math.abs(sin(angle) - Math.sin(angle))).toBeLessThan(1e-13)
    expect(Math.abs(cos(angle) - Math.cos(angle))).toBeLessThan(1e-13)
  })
  fc.assert(close, { seed: 1, numRuns: 1000 })
})

test("atan2 is within 1e-14 of the platform's in every quadrant", () => {
  const whole = fc.integer({ min: -5000, max: 5000 })
  const close = fc.property(whole, whole, (y, x) => {
    expect(Math.abs(atan2(y / 7, x / 3) - Math.atan2(y / 7, x / 3))).toBeLessThan(1e-14)
  })
  fc.assert(close, { seed: 1, numRuns: 1000 })
})

test('the quarter turns are exact', () => {
  const quarters = [0, 1, 2, 3].map((n) => (n * Math.PI) / 2)
  expect(quarters.map(sin)).toEqual([0, 1, 0, -1])
  expect(quarters.map(cos)).toEqual([1, 0, -1, 0])
  expect(wrapAngle(2.5 * Math.PI)).toBe(Math.PI / 2)
})
