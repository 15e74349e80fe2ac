import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from './harness'
import { Editor } from './pages/editor'
import { Grid } from './pages/grid'
import { Studio } from './pages/studio'

test('the keys go where an author has just pointed', async ({ launch, newPack }) => {
  const dir = await newPack()
  const table = (cost) =>
    `{ "kind": "Table", "id": "table.wares", "columns": [{ "id": "cost" }], "rows": [{ "id": "axe", "cost": ${cost} }] }`
  await writeFile(join(dir, 'wares.json'), table(2))
  const studio = await new Studio(await launch(dir)).ready()
  const { page } = studio
  const { keyboard } = page

  await test.step('Show Preview gives them to the game, and not to the seed', async () => {
    await keyboard.press('ControlOrMeta+2')
    await expect(studio.preview.game).toBeFocused()
  })

  await test.step('a new file is ready for its first document', async () => {
    await studio.app.menu('File', 'New File')
    await studio.dialog('New File').getByRole('textbox').fill('wolf')
    await keyboard.press('Enter')
    await expect(page.getByRole('textbox', { name: 'wolf.json' })).toBeFocused()
    await keyboard.press('Control+Space')
    await expect(new Editor(page, 'wolf.json').suggestions.first()).toContainText('document')
    await keyboard.press('Escape')
  })

  await test.step('Save and Save All see a cell that is still being typed', async () => {
    const grid = await new Grid(studio).open('table.wares')
    await grid.cell('axe cost').click()
    const saved = () => readFile(join(dir, 'wares.json'), 'utf8')
    await grid.enter('35', 'ControlOrMeta+S')
    await expect.poll(saved).toBe(table(35))
    await expect(page.getByRole('button', { name: /unsaved file/ })).toBeHidden()
    await grid.enter('7', 'ControlOrMeta+Shift+S')
    await expect.poll(saved).toBe(table(7))
  })

  await test.step('a click and Delete bin a file, and a double click goes to its text', async () => {
    await studio.treeItem('wolf.json').click()
    await expect(new Editor(page, 'wolf.json').lines).toBeVisible()
    await keyboard.press('Delete')
    await expect.poll(() => existsSync(join(dir, 'wolf.json'))).toBe(false)
    await studio.treeItem('rules.json').dblclick()
    await expect(page.getByRole('textbox', { name: 'rules.json' })).toBeFocused()
  })

  await test.step('the tab of a file that opens is in view, however many there are', async () => {
    for (const name of ['a_long_name_for_a_file.json', 'b_long_name_for_a_file.json']) {
      await writeFile(join(dir, name), '[]')
      await studio.treeItem(name).click()
      await expect(studio.tab(name)).toBeInViewport({ ratio: 0.9 })
    }
  })
})

test('a notice goes by itself, also after one was dismissed, and with its pack', async ({
  launch,
  newPack,
}) => {
  const dir = await newPack()
  await writeFile(join(dir, 'broken.tour'), 'frolic\n')
  const studio = new Studio(await launch(dir))
  const { page, notices } = studio
  await studio.open('broken.tour')
  await expect(new Editor(page, 'broken.tour').errors).toHaveCount(1)
  await page.clock.install()
  const tryToRun = async () => {
    await page.keyboard.press('F6')
    await expect(notices).toContainText('broken.tour cannot be run')
  }

  await tryToRun()
  await notices.getByRole('button', { name: 'Dismiss' }).click()
  await studio.tree.hover()
  await tryToRun()
  await page.clock.fastForward(7_000)
  await expect(notices).toHaveCount(0)

  await studio.treeItem('broken.tour').click()
  await page.keyboard.press('Delete')
  await expect(notices).toContainText('is in the bin')
  await studio.app.menu('File', 'Close Pack')
  await expect(page.getByRole('button', { name: /^Nightwatch Hold a camp/ })).toBeVisible()
  await expect(notices).toHaveCount(0)
})

test('a long list is where it was left when its panel comes back', async ({ launch, newPack }) => {
  const dir = await newPack()
  await writeFile(join(dir, 'broken.tour'), 'frolic\n'.repeat(79) + 'gambol\n')
  const studio = new Studio(await launch(dir))
  const last = studio.problems.filter({ hasText: 'gambol' })
  await expect(studio.treeItem('broken.tour')).toContainText('80')
  await studio.showPanel('Problems')
  await studio.page.getByRole('listbox', { name: 'Problems' }).press('End')
  await expect(last).toBeInViewport()
  await studio.showTab('Timeline')
  await expect(last).toBeHidden()
  await studio.showPanel('Problems')
  await expect(last).toBeInViewport()
})
