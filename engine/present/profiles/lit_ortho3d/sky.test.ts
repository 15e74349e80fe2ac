import { expect, test } from 'vitest'
import { gameOf } from '#kits/rig'
import { style } from '../../../kit/documents/look'
import { dot, minus } from '../../../mesh/affine'
import { Lens } from '../../lens'
import { sunLens } from './cameras'
import { skyAt } from './sky'

const plain = gameOf([{ kind: 'Style', id: 'style.a', profile: 'lit_ortho3d' }]).get(
  style,
  'style.a',
)

function lightOnGround(hour, nightfall) {
  const { sun, ambient, toSun } = skyAt({ hour, nightfall }, plain)
  const [red, green, blue] = sun.map((part, at) => part * toSun[1] + ambient[at])
  return { brightness: 0.3 * red + 0.55 * green + 0.15 * blue, warmth: red / blue }
}

test('dusk is warmer than noon, and night is blue and dark', () => {
  const [noon, dusk, night] = [lightOnGround(12, 0), lightOnGround(18.3, 0.2), lightOnGround(0, 1)]
  expect(dusk.warmth).toBeGreaterThan(1.3 * noon.warmth)
  expect(night.warmth).toBeLessThan(0.25)
  expect(night.brightness / noon.brightness).toBeLessThan(0.1)
})

test('shadows never jump, not even at midnight, and their map covers the whole picture', () => {
  const framing = { yawDeg: 30, pitchDeg: 38, viewHeightM: 15, distanceM: 60, snapTexels: true }
  const lens = new Lens(framing, [70, 4, 120], 2)
  const sunAt = (minute) => skyAt({ hour: (minute / 60) % 24, nightfall: 0 }, plain).toSun
  for (let minute = 0; minute <= 24 * 60; minute += 3) {
    const moved = minus(sunAt(minute + 3), sunAt(minute))
    expect(Math.sqrt(dot(moved, moved))).toBeLessThan(0.02)
    const sun = sunLens(lens, sunAt(minute), 512)
    expect(dot(sun.forward, sunAt(minute))).toBeCloseTo(-1)
    const corners = [...lens.cornersAt(0), ...lens.cornersAt(8)]
    expect(
      Math.max(...corners.flatMap((corner) => sun.project(corner)).map(Math.abs)),
    ).toBeLessThan(1)
  }
})
