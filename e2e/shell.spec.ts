import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from './harness'
import { Editor } from './pages/editor'
import { Studio } from './pages/studio'

test('the welcome page makes a pack from its answers, and finds it again', async ({
  launch,
  folder,
}) => {
  const studio = new Studio(await launch())
  const { page } = studio
  const dir = join(folder, '<b>Hive')

  await page.getByRole('button', { name: /^Logic/ }).click()
  const dialog = studio.dialog('New Pack')
  await dialog.getByRole('slider', { name: 'How many bees' }).fill('9')
  await writeFile(join(folder, 'notes.txt'), '')
  await dialog.getByRole('textbox', { name: 'Folder' }).fill(folder)
  await page.keyboard.press('Enter')
  await expect(dialog.getByRole('alert')).toContainText('empty')
  await dialog.getByRole('textbox', { name: 'Folder' }).fill(dir)
  await page.keyboard.press('Enter')
  await studio.ready()
  await expect(studio.tab('game.json')).toHaveAttribute('aria-selected', 'true')
  await expect(await studio.timeline.watch("count('bee')")).toHaveText('9')

  await studio.app.menu('File', 'Close Pack')
  await page
    .getByRole('region', { name: 'Recent packs' })
    .getByRole('button', { name: /^<b>Hive/ })
    .click()
  await studio.ready()
  await expect(studio.timeline.lane("count('bee')")).toContainText('9')

  await studio.openPack(folder)
  const opener = studio.dialog('Open Pack')
  await expect(opener.getByRole('alert')).toContainText('game.json')
  await opener.getByRole('option', { name: '<b>Hive pack' }).click()
  await opener.getByRole('button', { name: 'Open', exact: true }).click()
  await expect(opener).toBeHidden()
  await studio.ready()
  await expect(page).toHaveTitle('<b>Hive – Gamewright')
})

test('files are made, renamed, copied, deleted and brought back, by keyboard', async ({
  launch,
  newPack,
}) => {
  const dir = await newPack()
  const studio = await new Studio(await launch(dir)).ready()
  const { page } = studio
  const { keyboard } = page
  const inTree = async (key: string) => {
    await keyboard.press('ControlOrMeta+Shift+E')
    await expect(studio.tree).toBeFocused()
    await keyboard.press(key)
  }

  await keyboard.press('ControlOrMeta+Alt+N')
  await expect(studio.dialog('New File').getByRole('textbox')).toBeFocused()
  await keyboard.type('beasts/wolf')
  await keyboard.press('Enter')
  const wolf = '{ "kind": "Archetype", "id": "arch.wolf" }'
  await studio.rebuilding(() => new Editor(page, 'beasts/wolf.json').replace('[', `[${wolf}`))

  await inTree('F2')
  await studio.dialog('Rename wolf.json').getByRole('textbox').fill('bee.json')
  await keyboard.press('Enter')
  await expect(studio.dialog('Rename wolf.json').getByRole('alert')).toContainText('already')
  await studio.dialog('Rename wolf.json').getByRole('textbox').fill('wolves.json')
  await keyboard.press('Enter')
  await expect(new Editor(page, 'wolves.json').lines).toContainText('arch.wolf')
  await expect(studio.tab('wolf.json')).toBeHidden()
  await keyboard.press('ControlOrMeta+S')
  await expect.poll(() => readFile(join(dir, 'wolves.json'), 'utf8')).toContain(wolf)

  await inTree('ControlOrMeta+D')
  const copy = new Editor(page, 'wolves-copy.json')
  await expect(copy.lines).toContainText('arch.wolf_2')
  await copy.replace('wolf_2', 'cub')

  await inTree('Delete')
  await expect(studio.treeItem('wolves-copy.json')).toBeHidden()
  expect(existsSync(join(dir, 'wolves-copy.json'))).toBe(false)
  await studio.command('Restore Last Deleted')
  await expect(copy.lines).toContainText('arch.cub')
  expect(await readFile(join(dir, 'wolves-copy.json'), 'utf8')).toContain('arch.wolf_2')

  await studio.command('Close File')
  await studio.dialog('Save wolves-copy.json?').getByRole('button', { name: 'Save' }).click()
  await expect(studio.tab('wolves-copy.json')).toBeHidden()
  expect(await readFile(join(dir, 'wolves-copy.json'), 'utf8')).toContain('arch.cub')
})

test('a mistake leaves the last good build under a banner, and each problem leads to its place', async ({
  launch,
  newPack,
}) => {
  const studio = await new Studio(await launch(await newPack())).ready()
  const { page, preview, timeline } = studio
  const rules = new Editor(page, 'rules.json')

  await studio.open('rules.hive')
  await rules.replace('event.nectar', 'event.necter')
  await expect(preview.banner).toContainText('necter')
  await preview.step(2)
  await expect(timeline.tick).toHaveValue('2')
  await studio.open('game.json')
  await preview.banner.getByRole('button', { name: 'Go to Error' }).click()
  await expect(rules.lines).toBeVisible()
  await page.keyboard.insertText('nectar / 0')
  await expect(preview.banner).toBeHidden()

  await timeline.runTour('playtests/winter.tour')
  await expect(timeline.verdict).toHaveText('failed')
  await expect(timeline.lane('Problems')).toBeVisible()
  await studio.showPanel('Problems')
  await expect(studio.problems).toHaveText([/winter\.tour:3:/, /rule "store".*rules\.json:\d+:/])
  await expect(page.getByRole('listbox', { name: 'Problems' })).toBeFocused()
  await page.keyboard.press('Home')
  await page.keyboard.press('Enter')
  await expect(studio.tab('winter.tour')).toHaveAttribute('aria-selected', 'true')
})

test('the theme, the panels and the tabs are remembered, and every control has a name', async ({
  launch,
  newPack,
}) => {
  const dir = await newPack()
  const first = await new Studio(await launch(dir)).ready()
  await first.command('Light Theme')
  await first.open('bee.json')
  await first.tab('Problems').press('Delete')
  await first.timeline.runTour('playtests/winter.tour')
  await first.app.quit()

  const studio = await new Studio(await launch(dir)).ready()
  const { page } = studio
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light')
  await expect(studio.tab('bee.json')).toHaveAttribute('aria-selected', 'true')
  await expect(studio.tab('Problems')).toBeHidden()
  await studio.app.menu('View', 'Reset Layout')
  await expect(studio.tab('bee.json')).toBeVisible()
  await expect(studio.preview.game).toBeVisible()

  const nameless =
    /^\s*- (button|textbox|searchbox|spinbutton|combobox|slider|checkbox|radio|tab|tree|listbox)( \[.*\])?(:.*)?$/m
  const panelTabs = page.getByRole('tab').filter({ has: page.locator('.tab-title') })
  await expect(studio.tab('Problems')).toBeVisible()
  for (const tab of await panelTabs.all()) {
    await tab.press('Enter')
    await expect(tab).toHaveAttribute('aria-selected', 'true')
    expect(await page.locator('body').ariaSnapshot()).not.toMatch(nameless)
  }
})

test('a fault in one panel leaves the rest of the window working', async ({
  launch,
  newPack,
  pageErrors,
}) => {
  const studio = await new Studio(await launch(await newPack())).ready()
  const { page, timeline } = studio
  pageErrors.allow(/No canvas today/)
  await page.evaluate(() => {
    const refuse = () => {
      throw new Error('No canvas today')
    }
    document.querySelector<HTMLCanvasElement>('canvas.ruler').getContext = refuse
  })
  await studio.command('Light Theme')
  await expect(page.getByText('The Timeline panel stopped working')).toBeVisible()
  await studio.preview.step(3)
  await page.getByRole('button', { name: 'Try Again' }).click()
  await expect(timeline.tick).toHaveValue('3')
})
