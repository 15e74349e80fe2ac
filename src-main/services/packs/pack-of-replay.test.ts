import { join } from 'node:path'
import { expect, test } from 'vitest'
import { emptyRun } from '#engine/run/run'
import { writeReplay } from '#engine/run/replay/write-replay'
import { bookmarkIn } from '../../desktop/handshake'
import { folderWith, MANIFEST } from '../rig'
import { packOfReplay } from './pack-of-replay'

const run = emptyRun('0123456789ab', { kind: 'live' }, 'game.t')
run.marks.push({ step: 0, type: 'boot', seed: 1 })
const downloaded = () => join(folderWith({ 'bug.replay': writeReplay(run) }), 'bug.replay')
const other = () => folderWith({ 'game.json': MANIFEST.replace('game.t', 'game.tt') })

test('a replay in a pack is of that pack', async () => {
  const dir = folderWith({ 'game.json': MANIFEST })
  expect(await packOfReplay(join(dir, '.gamewright/failures/a.replay'), [other()])).toBe(dir)
})

test('a replay elsewhere is of the recent pack that has its id', async () => {
  const dir = folderWith({ 'game.json': MANIFEST })
  expect(await packOfReplay(downloaded(), [other(), dir])).toBe(dir)
})

test('a replay of no known pack names its game', async () => {
  await expect(packOfReplay(downloaded(), [other()])).rejects.toThrow(
    'bug.replay is a replay of game.t,',
  )
})

test.skipIf(process.platform === 'win32').each([
  [['app', 'a b.REPLAY'], '/here/a b.REPLAY'],
  [['app', 'file:///there/a%20b.replay'], '/there/a b.replay'],
  [['app', '--replay=/there/a.json'], '/there/a.json'],
  [['app', '--pack=/my.replay'], undefined],
])('the desktop app, started as %j, opens %s', (argv, replay) => {
  expect(bookmarkIn(argv, '/here').replay).toBe(replay)
})
