import { PNG } from 'pngjs'
import { expect, test } from 'vitest'
import { differenceOf } from './difference'

/** A grey square, with its first pixel in another grey. */
function picture(file, first = 100, side = 4) {
  const png = new PNG({ width: side, height: side })
  png.data.fill(Buffer.from([100, 100, 100, 255]))
  png.data.fill(first, 0, 3)
  return { file, bytes: PNG.sync.write(png) }
}

test('pixels differ when their colours are further apart than the threshold', () => {
  const differing = (grey, threshold) =>
    differenceOf(picture('a'), picture('b', grey), threshold).differing
  expect([differing(100, 0), differing(101, 0), differing(101, 0.1), differing(255, 0.1)]).toEqual([
    0, 1, 0, 1,
  ])
})

test('the difference is marked in red', () => {
  const marked = differenceOf(picture('a'), picture('b', 255), 0.1).png()
  expect([...PNG.sync.read(marked).data.subarray(0, 4)]).toEqual([255, 0, 0, 255])
})

test('pictures of two sizes, and a file that is cut short, are refused by name', () => {
  const whole = picture('a.png')
  expect(() => differenceOf(whole, picture('b.png', 100, 5), 0)).toThrow(
    'a.png is 4x4, and b.png is 5x5.',
  )
  const cut = { file: 'cut.png', bytes: whole.bytes.subarray(0, 50) }
  expect(() => differenceOf(whole, cut, 0)).toThrow('cut.png is not a whole PNG picture.')
})
