import { describe, expect, test } from 'vitest'
import { play } from '#engine/run/playthrough'
import { gameOfFiles } from '#kits/rig'
import { createCompiler } from '#main/services/pack/create-compiler'
import { readPack } from '#main/services/pack/read-pack'
import { templates } from '#templates'
import template from '../templates/adventure/template.json?raw'

const hashOf = (files, id) => {
  const { problems, stateHash } = play(gameOfFiles(files), { kind: 'playtest', id })
  expect(problems).toEqual([])
  expect(stateHash).toMatch(/^[\da-f]{64}$/)
  return stateHash
}

describe('Larkmead', async () => {
  const files = await readPack('samples/larkmead')
  const { starterFiles } = templates.find(({ id }) => id === 'tpl.adventure')

  test('has no problem of shape or meaning', () => {
    expect(createCompiler().compile(files, { level: 'L1' }).diagnostics).toEqual([])
  })

  test.each(JSON.parse(template).acceptance)('passes %s, to the same state as in 3D', (id) => {
    expect(hashOf(files, id)).toBe(hashOf(starterFiles, id))
  })
})

test('Tideline with its Style and CameraRig replaced plays to the same state', async () => {
  const files = await readPack('samples/tideline')
  const flat = {
    ...files,
    'look/style.json': new TextDecoder()
      .decode(files['look/style.json'])
      .replace('lit_ortho3d', 'flat_2d'),
    'look/camera.json': '{"kind": "CameraRig", "id": "cam.tideline", "rig": "topdown2d"}',
  }
  expect(hashOf(flat, 'test.proof')).toBe(hashOf(files, 'test.proof'))
})
