import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from './harness'
import { Editor } from './pages/editor'
import { Studio } from './pages/studio'

test('a WorldGen is shown as maps, pass by pass, and they follow an edit', async ({
  launch,
  folder,
}) => {
  const passes = [
    { pass: 'sea', id: 'sea', bayTiles: 4 },
    { pass: 'place', id: 'camp', place: 'camp', prefer: 'middle' },
    { pass: 'scatter', id: 'rocks', prop: 'rock', count: 25 },
  ]
  const documents = {
    game: {
      kind: 'GameManifest',
      id: 'game.a',
      template: { id: 'tpl.logic' },
      kits: ['kit.world_tiles'],
    },
    biome: {
      kind: 'Biome',
      id: 'biome.a',
      water: { level: 3 },
      grounds: [{ id: 'turf' }],
      props: [{ id: 'rock' }],
    },
    world: { kind: 'WorldGen', id: 'gen.a', sizeTiles: [48, 48], biome: 'biome.a', passes },
  }
  for (const [name, document] of Object.entries(documents)) {
    await writeFile(join(folder, `${name}.json`), JSON.stringify(document, null, 2))
  }
  const studio = await new Studio(await launch(folder)).ready()
  const { page } = studio
  await studio.showPanel('Document')
  await studio.open('gen.a')
  const maps = page.locator('.world-map')

  await expect(maps).toHaveText([1, 2, 3, 4].map((seed) => `campSeed ${seed}, 25 props`))
  await page.getByRole('img', { name: 'Map of seed 1' }).hover({ position: { x: 1, y: 5 } })
  await expect(page.getByText(/x 0, z \d: level 0, turf, deep water/)).toBeVisible()

  await new Editor(page, 'world.json').replace('25', '31')
  await expect(maps.last()).toHaveText('campSeed 4, 31 props')

  await page.getByLabel('How many seeds').selectOption('1')
  await page.getByLabel('First seed').fill('70')
  await page.getByLabel('Last pass shown').selectOption('sea')
  await expect(maps).toHaveText(['Seed 70, 0 props'])
})
