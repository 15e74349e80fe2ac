import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, ROOT, test } from './harness'
import { Editor } from './pages/editor'
import { Studio } from './pages/studio'
import { Tests } from './pages/tests'

test('the tutorial, with its own examples, leads to an exported game that can be won @slow', async ({
  launch,
  folder,
  page,
}) => {
  const tutorial = await readFile(join(ROOT, 'docs/tutorial.md'), 'utf8')
  const [model, crab, pass, rules, tour, playtest] = Array.from(
    tutorial.matchAll(/^```.+\n([^]*?)^```/gm),
    ([, text]) => text,
  )
  const studio = new Studio(await launch())
  const { app, timeline } = studio
  const editorOf = (path) => new Editor(studio.page, path)

  async function write(path, text) {
    await app.menu('File', 'New File')
    const dialog = studio.dialog('New File')
    await dialog.getByRole('textbox').fill(path)
    await dialog.getByRole('button', { name: 'Create' }).click()
    await studio.rebuilding(() => editorOf(path).replaceAll(text))
  }

  await studio.newPack(join(folder, 'crabs'), /survival/i)
  await write('crab_model.json', model)
  await studio.showPanel('Document')
  await expect(studio.page.getByRole('tabpanel', { name: 'Document' })).toContainText('model.crab')
  await write('crab.json', crab)

  await studio.open('world.json')
  await editorOf('world.json').select('"pass": "spawns"')
  await studio.rebuilding(() =>
    editorOf('world.json').paste(`${pass.trim().slice(1)},\n{ "pass": "spawns"`),
  )
  await studio.showPanel('Preview')

  await studio.open('crab.json')
  await editorOf('crab.json').replace('0.8', '"tune.crab_speed"')
  await expect(editorOf('crab.json').errors).toHaveCount(1)
  await editorOf('crab.json').goAfter('tune.crab')
  await studio.rebuilding(() =>
    editorOf('crab.json').fix('Declare the knob crab_speed in tuning.json'),
  )
  await expect(studio.page.getByRole('textbox', { name: 'tuning.json' })).toBeFocused()
  await studio.rebuilding(() => editorOf('tuning.json').paste('0.8'))
  await expect(editorOf('tuning.json').lines).toContainText('"value": 0.8 }')

  await write('crab_rules.json', rules)
  await write('crabs.tour', tour)
  await studio.page.keyboard.press('F6')
  await expect(timeline.verdict).toContainText('passed')
  await timeline.dragTo(0.2)
  await studio.open('crab.json')
  await editorOf('crab.json').hoverAfter('perception.aw')
  await expect(editorOf('crab.json').hover).toContainText(/(true|false) for crab\.\d/)

  await write('crab_test.json', playtest)
  await app.menu('Run', 'Run All Playtests')
  await expect(
    new Tests(studio.page).playtest('test.crabs').getByRole('img', { name: /pass/i }),
  ).toBeVisible()

  await studio.saveAll()
  const exported = join(folder, 'crabs.html')
  await studio.exportTo(exported, 'Single file')
  await page.setViewportSize({ width: 640, height: 360 })
  await page.goto(`${pathToFileURL(exported).href}?qa=1&paused`)
  await page.getByRole('application').waitFor()
  const played = await page.evaluate((text) => window.gamewright.runTour(text), tour)
  expect(played).toMatchObject({ ok: true, outcome: 'win' })
})
