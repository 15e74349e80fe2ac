import { expect, test } from 'vitest'
import { play } from '#engine/run/playthrough'
import { gameOfFiles } from '#kits/rig'
import { createCompiler } from '#main/services/pack/create-compiler'
import { readPack } from '#main/services/pack/read-pack'

const files = await readPack('samples/nightwatch')
const game = gameOfFiles(files)

test('it has no problem of shape or meaning', () => {
  expect(createCompiler().compile(files, { level: 'L1' }).diagnostics).toEqual([])
})

test.each(['test.first_night', 'test.stag'])('%s passes', (id) => {
  expect(play(game, { kind: 'playtest', id }).problems).toEqual([])
})
