import { expect, test } from 'vitest'
import { scalarField } from '../surface/fields'
import { shadingOf } from './shading'

const EXTENT = { left: -2, top: 10, widthM: 4, depthM: 2 }

function pixelAt({ left, top, cellM, width, rgba }, x, z) {
  const at = 4 * (Math.floor((z - top) / cellM) * width + Math.floor((x - left) / cellM))
  return [...rgba.subarray(at, at + 4)]
}

test('a scalar is shaded from the first colour of the ramp to the last, and no value is clear', () => {
  const field = scalarField(2, 4, (x, z) => (z < 11 ? Math.floor(x) + 4 : undefined))
  const shading = shadingOf(field, EXTENT)
  expect([-1.5, -0.5, 0.5, 1.5].map((x) => pixelAt(shading, x, 10.5))).toEqual([
    [0x44, 0x01, 0x54, 204],
    [0x21, 0x91, 0x8c, 204],
    [0xfd, 0xe7, 0x25, 204],
    [0xfd, 0xe7, 0x25, 204],
  ])
  expect(pixelAt(shading, 0, 11.5)).toEqual([0, 0, 0, 0])
  const counts = { ...scalarField(1, 100, () => 10), isLogarithmic: true }
  expect(pixelAt(shadingOf(counts, EXTENT), 0, 11)).toEqual([0x21, 0x91, 0x8c, 204])
})

test.each([
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
])('an arrow along %d, %d has its broad head that way', (east, south) => {
  const shading = shadingOf({ type: 'vector', at: () => [east, south] }, EXTENT)
  const isInked = (ahead) =>
    pixelAt(shading, 0.5 + ahead * east + 0.16 * south, 10.5 + ahead * south + 0.16 * east)[3] > 128
  expect([isInked(0.09), isInked(-0.2)]).toEqual([true, false])
})
