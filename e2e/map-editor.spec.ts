import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, gamewright, test } from './harness'
import { Importer, makeGlb, makeWav } from './pages/importer'
import { MapEditor } from './pages/map-editor'
import { Studio } from './pages/studio'

test.use({ viewport: { width: 1100, height: 680 } })

const SHED = `// A shed.
{
  "kind": "Map", "id": "map.shed", "biome": "biome.valley",
  "legend": {
    ".": { "ground": "boards" },
    "_": { "ground": "flagstones" },
    "t": { "ground": "boards", "prop": "table" }
  },
  "tiles": [
    ".........",
    "....___..", // The hearth.
    ".........",
    ".........",
    ".......t."
  ],
  "entities": [{ "id": "stove", "arch": "arch.hearth", "at": [5, 1] }]
}
`

test('a flat Map is edited by the keys alone, and its text changes no more than it must', async ({
  launch,
  samplePack,
}) => {
  const pack = await samplePack('larkmead')
  const file = join(pack, 'shed.json')
  await writeFile(file, SHED)
  const studio = await new Studio(await launch(pack)).ready()
  const editor = new MapEditor(studio.page)
  const { keyboard } = studio.page
  const press = async (...keys) => {
    for (const key of keys) await keyboard.press(key)
  }
  await studio.open('map.shed')
  await studio.showPanel('Form')
  await expect(studio.page.getByRole('form', { name: 'Form for map.shed' })).toBeVisible()
  await press('F4')
  await expect(editor.form('map.shed')).toBeVisible()

  await expect.poll(() => editor.colorsIn(editor.swatch('Ground', 'sand'))).toBeGreaterThan(1)
  await expect.poll(() => editor.colorsIn(editor.swatch('Props', 'cottage'))).toBeGreaterThan(9)

  await test.step('pick a tile up, and draw a rectangle of it', async () => {
    await editor.arrowTo([4, 1])
    await press('i', 'Enter', 'r')
    await expect(editor.swatch('Legend', '_ flagstones')).toBeChecked()
    await editor.arrowTo([2, 3])
    await press('Space', 'ArrowRight', 'ArrowDown')
    await expect(editor.status).toHaveText('3, 4 · flagstones · level 0 · dragging')
    await press('Space')
  })

  await test.step('Escape calls a stroke off, and one undo takes a whole one back', async () => {
    await press('u', 'Space', 'ArrowRight', 'Escape')
    await expect(editor.status).toHaveText('4, 4 · boards · level 0')
    await press('Space', 'ArrowRight', 'Space')
    await expect(editor.status).toContainText('level 1')
    await press('ControlOrMeta+Z')
    await expect(editor.status).toHaveText('5, 4 · boards · level 0')
    await expect(editor.board).toBeFocused()
  })

  await test.step('move the table, and turn the stove', async () => {
    await editor.arrowTo([7, 4])
    await press('v', 'Space', 'ArrowUp', 'Space')
    await editor.arrowTo([5, 1])
    await press('Enter', 't')
    await expect(editor.form('stove').getByLabel('Facing', { exact: true })).toHaveValue('135')
  })

  await press('ControlOrMeta+S')
  const edited = SHED.replace(
    '".........",\n    ".......t."',
    '"..__...t.",\n    "..__....."',
  ).replace('[5, 1]', '[5, 1], "facingDeg": 135')
  await expect.poll(() => readFile(file, 'utf8')).toBe(edited)

  await test.step('text that cannot be drawn locks the editor until it is mended', async () => {
    await writeFile(file, SHED.replace('_..', '?..'))
    await expect(studio.page.getByText('"?", at column 6 of row 1').first()).toBeVisible()
    await writeFile(file, SHED)
    await expect(studio.page.getByText('cannot be edited here')).toBeHidden()
  })

  await editor.button('Play Here').press('Enter')
  await expect(studio.preview.pause).toBeVisible()
})

const ISLAND = [
  '~~~~~~~~~~~~',
  '~~~~~~~~~~~~',
  '~~,,,,,,,,~~',
  '~~,......,~~',
  '~~,....O.,~~',
  '~~,......,~~',
  '~~,,,,,,,,~~',
  '~~~~~~~~~~~~',
  '~~~~~~~~~~~~',
]

const POST = {
  kind: 'Archetype',
  id: 'arch.post',
  model: 'model.post',
  components: [
    { component: 'usable', hint: 'Ring', do: [{ action: 'play_cue', cue: 'snd.ding' }] },
  ],
}

const TOUR = `enter door
assert (game.scene == 'map.island')
use chest_2
assert (holds(player, 'item.bun') == 2)
use post
wait 0.2
enter door_2
assert (game.scene == 'map.village')
`

test('paint an island, furnish it, link it, import for it, and play its export @slow', async ({
  launch,
  newPack,
  folder,
  serve,
  page,
}) => {
  const pack = await newPack('tpl.adventure')
  const app = await launch(pack)
  const studio = await new Studio(app).ready()
  const [editor, importer] = [new MapEditor(studio.page), new Importer(studio)]

  await test.step('import a model and a sound', async () => {
    await importer.choose({ 'post.glb': await makeGlb() })
    await importer.done('model.post')
    await importer.drop({ 'ding.wav': makeWav() })
    await importer.done('snd.ding')
    await writeFile(join(pack, 'bell.json'), JSON.stringify(POST))
  })

  await test.step('paint an island in a new sea', async () => {
    await app.menu('File', 'New Map')
    const dialog = studio.dialog('New Map')
    await dialog.getByRole('textbox', { name: 'Name' }).fill('Island')
    await dialog.getByRole('radio', { name: /^Sea/ }).check()
    await dialog.getByRole('spinbutton', { name: 'Width' }).fill('12')
    await dialog.getByRole('spinbutton', { name: 'Depth' }).fill('9')
    await dialog.getByRole('button', { name: 'Create' }).click()
    await expect(editor.form('map.island')).toBeVisible()

    await editor.swatch('Ground', 'sand').click()
    await editor.button('Rectangle').click()
    await editor.stroke([2, 2], [9, 6])
    await editor.swatch('Ground', 'grass').click()
    await editor.button('Brush').click()
    await editor.setBrushSize(3)
    await editor.stroke([4, 4], [7, 4])
    await editor.drop(editor.swatch('Props', 'oak'), [7, 4])
  })

  await test.step('place a chest and fill it by its form, then undo and redo', async () => {
    await editor.drop(editor.swatch('Entities', 'post'), [8, 5])
    await editor.drop(editor.swatch('Entities', 'chest'), [4, 3])
    await expect(editor.form('chest_2')).toBeVisible()
    await studio.page.keyboard.press('ControlOrMeta+Z')
    await expect(editor.things).toHaveText([/^post/])
    await studio.page.keyboard.press('ControlOrMeta+Shift+Z')
    await expect(editor.things).toHaveText([/^post/, /^chest_2/])
    await editor
      .form('chest_2')
      .getByRole('button', { name: /^Add .* to Holds/ })
      .click()
    await studio.page.getByRole('menuitem', { name: /^item.bun/ }).click()
    const count = editor.form('chest_2').getByLabel('Holds item.bun', { exact: true })
    await count.fill('2')
    await count.press('Enter')
  })

  await test.step('link a new door in the village to one on the island, as one undo', async () => {
    await editor.show('map.village')
    await editor.button('Link Doors').click()
    await editor.arrowTo([21, 20])
    await editor.board.press('Enter')
    await expect(editor.form('door')).toBeVisible()
    await editor.show('map.island')
    await editor.stroke([5, 2])
    const to = editor.form('door_2').getByLabel('To', { exact: true })
    await expect(to).toHaveValue('door')
    await editor.button('Undo').click()
    await expect(editor.things).toHaveCount(2)
    await editor.button('Redo').click()
    await expect(editor.things).toHaveCount(3)
  })

  const web = join(folder, 'web')
  await studio.saveAll()
  const saved = async () => JSON.parse(await readFile(join(pack, 'world/island.json'), 'utf8'))
  await expect.poll(saved).toMatchObject({ tiles: ISLAND, doors: [{ id: 'door_2', to: 'door' }] })
  await studio.exportTo(web)
  await writeFile(join(folder, 'island.tour'), TOUR)
  const { stateHash } = await gamewright('sim', pack, '--tour', join(folder, 'island.tour'))

  await test.step('the export plays it to the same hash, and fetches the model on the island', async () => {
    await page.setViewportSize({ width: 480, height: 300 })
    await page.goto(`${await serve(web)}?qa=1&paused&level=island`)
    await page.waitForFunction(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.endsWith('.glb')),
    )
    const played = await page.evaluate((text) => window.gamewright.runTour(text), TOUR)
    expect(played).toMatchObject({ ok: true, stateHash })
  })
})
