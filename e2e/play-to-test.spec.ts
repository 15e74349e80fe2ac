import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, gamewright, test } from './harness'
import { Editor } from './pages/editor'
import { Inspector } from './pages/inspector'
import { Studio } from './pages/studio'
import { Tests } from './pages/tests'

const playtest = (id: string, fields: object) =>
  JSON.stringify({ kind: 'Playtest', id, ...fields }, null, 2)

test('playtests are charted over seeds and a knob, opened where they fail, and run again on save', async ({
  launch,
  newPack,
}) => {
  const dir = await newPack()
  const metrics = [{ id: 'honey', value: 'var.honey' }]
  await writeFile(
    join(dir, 'early.json'),
    playtest('test.early', { ticks: 150, assert: ['var.honey >= 3'], metrics }),
  )
  await writeFile(join(dir, 'long.json'), playtest('test.long', { tour: 'long.tour' }))
  await writeFile(join(dir, 'long.tour'), 'repeat 9000 { boot; wait 1 }\n')
  const studio = await new Studio(await launch(dir)).ready()
  const { page, timeline } = studio
  const tests = new Tests(page)
  await studio.showPanel('Tests')

  await tests.seeds.fill('1..1000')
  await tests.playtest('test.long').click()
  await tests.button('Run Selected').click()
  await tests.button('Cancel').click()
  await expect(tests.progress).toBeHidden()

  await tests.seeds.fill('1..12')
  await tests.playtest('test.early').click()
  await tests.seeds.press('Enter')
  await expect(tests.playtest('test.early')).toContainText(/\d\/12/)
  await expect(tests.runs.first()).toContainText('var.honey >= 3 does not hold')
  const seed = /seed (\d+)/.exec(await tests.runs.first().innerText())?.[1] ?? ''
  await tests.runs.first().click()
  await expect(timeline.tick).toHaveValue('150')
  const headless = await gamewright('sim', dir, '--ticks', '150', '--seed', seed)
  expect(await timeline.stateHash()).toBe(headless.stateHash)

  await studio.showPanel('Tests')
  await tests.seeds.fill('1..2')
  await tests.knob.selectOption('trip_sec')
  await tests.button('Run Selected').click()
  await expect(tests.playtest('test.early')).toContainText('/18')
  const rate = tests.chart('Pass rate by trip_sec')
  await expect(rate).toHaveAttribute('aria-valuetext', 'trip_sec 0.5: 2 of 2 passed')
  await rate.press('End')
  await expect(rate).toHaveAttribute('aria-valuetext', 'trip_sec 6: 0 of 2 passed')
  await tests.chart('honey by trip_sec').click({ position: { x: 2, y: 2 } })
  await expect(timeline.run.locator('option:checked')).toContainText('trip_sec 0.5')
  await expect(new Inspector(page).value('honey')).toHaveValue(/^(?:[89]|1\d)$/)

  await studio.showPanel('Tests')
  await tests.againOnSave.check()
  await studio.open('early.json')
  await studio.rebuilding(() => new Editor(page, 'early.json').replace('>= 3', '>= 0'))
  await expect(tests.playtest('test.early')).toContainText('outdated')
  await studio.app.menu('File', 'Save')
  await expect(tests.playtest('test.early')).toContainText('18/18')
})

test('a run is saved as a replay and as a tour, and replays are opened or refused', async ({
  launch,
  newPack,
  folder,
}) => {
  const dir = await newPack()
  const named = join(folder, 'from CI.replay')
  const recorded = await gamewright('sim', dir, '--seed', '8', '--ticks', '200', '--record', named)
  const studio = await new Studio(await launch(dir, { replay: named })).ready()
  const { app, page, preview, timeline } = studio
  await expect(timeline.tick).toHaveValue('200')
  expect(await timeline.stateHash()).toBe(recorded.stateHash)

  await new Inspector(page).set('honey', '20')
  await expect(timeline.run.locator('option:checked')).toHaveText('Live play')
  await preview.step(3)
  await expect(timeline.tick).toHaveValue('203')
  const hash = await timeline.stateHash()
  for (const title of ['Save Run as Replay', 'Save Run as Tour']) {
    await app.menu('Run', title)
    await studio.dialog(title).getByRole('button', { name: 'Save' }).click()
    await expect(studio.dialog(title)).toBeHidden()
  }
  const replay = join(dir, 'replays/run-1.replay')
  expect(await readFile(join(dir, 'playtests/run-1.tour'), 'utf8')).toMatch(
    /await event:bee.returned[^]*assert var.honey == 20/,
  )
  expect((await gamewright('sim', dir, '--tour', 'playtests/run-1.tour')).stateHash).toBe(hash)
  expect((await gamewright('sim', dir, '--replay', replay)).stateHash).toBe(hash)

  const dialog = studio.dialog('Open Replay')
  await app.menu('Run', 'Open Replay')
  await dialog.getByRole('button', { name: 'Open', exact: true }).click()
  await expect(timeline.run.locator('option:checked')).toHaveText('run-1.replay')
  expect(await timeline.stateHash()).toBe(hash)

  const buffer = (await readFile(replay)).subarray(0, 300)
  await app.menu('Run', 'Open Replay')
  await dialog
    .getByLabel('From a file')
    .setInputFiles({ name: 'cut.replay', mimeType: 'text/plain', buffer })
  await dialog.getByRole('button', { name: 'Open', exact: true }).click()
  await expect(dialog).toContainText('cut.replay cannot be opened. The replay is damaged')
})
