import { expect, test } from 'vitest'
import { gameOf } from '#kits/rig'
import { biome } from '#kits/world_tiles/biome'
import { EAST_SEA, meadow, pass, ring } from '#kits/world_tiles/shorthand'
import { worldGen } from '#kits/world_tiles/world-gen'
import { chart } from './chart'
import { describeTile, paint } from './paint'

function charted(passes, upTo) {
  const game = gameOf(meadow(passes), { manifest: { kits: ['kit.world_tiles'] } })
  const documents = { gen: game.get(worldGen, 'gen.test'), biome: game.get(biome, 'biome.test') }
  return chart({ ...documents, seed: 1, pass: upTo })
}

test('a chart is the world after one pass, and dims what that pass left alone', () => {
  const { chart: shown, before } = charted([EAST_SEA, ring('post', 2)], 'sea')
  const [plain, changed] = [paint(shown, new Map()), paint(shown, new Map(), before)]
  expect([describeTile(before, 31), describeTile(shown, 31), shown.propCount]).toEqual([
    'x 31, z 0: level 4, grass',
    'x 31, z 0: level 1, grass, deep water',
    0,
  ])
  expect(changed[31 * 4]).toBe(plain[31 * 4])
  expect(changed[0]).toBeLessThan(plain[0] / 2)
})

test('a world that cannot be made is shown as far as it got, with the reason', () => {
  const lake = pass('lake', 'tarn', { radiusTiles: 30 })
  const { chart: shown, failure } = charted([ring('post', 2), lake], 'lake')
  expect([shown.propCount, failure]).toEqual([1, expect.stringMatching(/"lake".*no room/)])
})

test('a pass of a kit that the chart cannot run is named', () => {
  const gen = { passes: [{ id: 'holes', pass: 'craters' }] }
  expect(chart({ gen, seed: 1 })).toMatchObject({
    chart: undefined,
    failure: expect.stringContaining('"craters" is run only in play'),
  })
})
