import { expect, test } from 'vitest'
import { play } from '#engine/run/playthrough'
import { gameOfFiles } from '#kits/rig'
import { readPack } from '#main/services/pack/read-pack'

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8]

test('in Nightwatch, good upgrades outlast random ones, and win more often', async () => {
  const game = gameOfFiles(await readPack('samples/nightwatch'))
  const [good, random] = ['test.good_upgrades', 'test.random_upgrades'].map((id) => {
    const runs = SEEDS.map((seed) => play(game, { kind: 'playtest', id, seed }, 'nothing'))
    expect(runs.flatMap(({ problems }) => problems)).toEqual([])
    return {
      ticks: runs.reduce((sum, { run }) => sum + run.steps, 0),
      wins: runs.filter(({ outcome }) => outcome === 'win').length,
    }
  })
  expect(good.ticks).toBeGreaterThan(random.ticks)
  expect(good.wins).toBeGreaterThan(random.wins)
})
