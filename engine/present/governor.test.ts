import { expect, test } from 'vitest'
import { Governor } from './governor'

function qualityAfter(gapsMs, governor = new Governor(false)) {
  let nowMs = 0
  for (const gapMs of [0, ...gapsMs]) {
    if (gapMs === 'pause') governor.rest()
    else governor.frame((nowMs += gapMs))
  }
  return governor.quality
}

const times = (count, ...gaps) => Array.from({ length: count }, () => gaps).flat()

test('slow frames lower quality a tier at a time, and fast ones do not raise it', () => {
  expect([19, 20, 40, 200].map((count) => qualityAfter(times(count, 60)))).toEqual([
    'full',
    'medium',
    'low',
    'low',
  ])
  expect(qualityAfter([...times(20, 60), ...times(200, 8)])).toBe('medium')
})

test('hitches, pauses and a screen held to 30 frames a second do not count', () => {
  expect(qualityAfter(times(50, 16, 16, 400))).toBe('full')
  expect(qualityAfter(times(50, 'pause', 5000))).toBe('full')
  expect(qualityAfter(times(100, 33.4))).toBe('full')
})

test('under 20 frames a second at low quality, the picture shrinks, and only so far', () => {
  const scaleAfter = (count, gapMs) => {
    const governor = new Governor(true)
    qualityAfter(times(count, gapMs), governor)
    return governor.scale
  }
  expect([scaleAfter(200, 45), scaleAfter(20, 60), scaleAfter(200, 60)]).toEqual([1, 0.85, 0.7])
})

test('a software renderer starts low', () => {
  expect(new Governor(true).quality).toBe('low')
})
