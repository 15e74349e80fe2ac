import { expect, test } from 'vitest'
import { compile, manifest } from '#engine/pack/tests/rig'
import { webBuildOf } from './serve-game'

async function shipped(kits) {
  const { files } = compile({ 'game.json': manifest(`"kits": ${JSON.stringify(kits)}`) })
  const build = await webBuildOf(files)
  const licences = Buffer.from(build.asFolder().get('LICENSES.txt')).toString()
  return { code: build.player.script.includes('JOINTS_0'), licence: licences.includes('gltf') }
}

test('only a game that imports a model ships the model loader', async () => {
  expect(await shipped(['kit.actors', 'kit.gltf'])).toEqual({ code: true, licence: true })
  expect(await shipped(['kit.actors', 'kit.media'])).toEqual({ code: false, licence: false })
})
