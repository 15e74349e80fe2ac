import { expect, test } from 'vitest'
import { readPack } from '#main/services/pack/read-pack'
import { templates } from '#templates'

// Larkmead is the adventure template's starter, drawn flat. `npm run generate` brings it up to date.

const { starterFiles, defaultFiles } = templates.find(({ id }) => id === 'tpl.adventure')

const ABOUT = 'A pixel-art village with talk, an errand, a shop and a puzzle.'

const expected = {
  ...starterFiles,
  'game.json': starterFiles['game.json']
    .replace(/"id": "game\.\w+"/, '"id": "game.larkmead"')
    .replace(/"name": ".*"/, `"name": "Larkmead",\n  "meta": { "about": "${ABOUT}" }`),
  'look/style.json': defaultFiles['look/style.json'].replace('lit_ortho3d', 'flat_2d'),
}

test.each(Object.keys(expected))("Larkmead's %s is the template's", async (path) => {
  await expect(expected[path]).toMatchFileSnapshot(`larkmead/${path}`)
})

test('only its camera is its own', async () => {
  const paths = Object.keys(await readPack('samples/larkmead'))
  expect(paths.filter((path) => !(path in expected))).toEqual(['look/camera.json'])
})
