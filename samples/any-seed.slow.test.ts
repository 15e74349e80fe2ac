import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { play } from '#engine/run/playthrough'
import { gameOfFiles } from '#kits/rig'
import { createPack } from '#main/services/pack/create-pack'
import { readPack } from '#main/services/pack/read-pack'

const SEEDS = Array.from({ length: 40 }, (_, index) => index + 1)

const failures = (game, id) =>
  SEEDS.flatMap((seed) => {
    const { outcome, problems, run } = play(game, { kind: 'playtest', id, seed })
    const isStaged = run.marks.some(({ type }) => type === 'stage')
    return outcome === 'win' && problems.length === 0 && !isStaged
      ? []
      : [{ seed, outcome, problems }]
  })

test('Tideline is won on any seed, with nothing staged', async () => {
  expect(failures(gameOfFiles(await readPack('samples/tideline')), 'test.win')).toEqual([])
})

test('so is a new survival game', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'gamewright-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  await createPack(folder, 'tpl.action_survival', {})
  expect(failures(gameOfFiles(await readPack(folder)), 'test.dawn')).toEqual([])
})
