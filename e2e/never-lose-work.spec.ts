import { chmod, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from './harness'
import { Editor } from './pages/editor'
import { Studio } from './pages/studio'

const FILE = 'notes.json'

/** As a Windows editor saves it. */
const notes = (first, last) => `\uFEFF// ${first}\r\n[\r\n\r\n]\r\n// ${last}\r\n`

/** A pack with nothing to draw, and one file for the journey to work on. */
async function packWithNotes(newPack) {
  const pack = await newPack()
  const file = join(pack, FILE)
  await writeFile(file, notes('alpha', 'omega'))
  return { pack, file, onDisk: () => readFile(file, 'utf8') }
}

async function editing(app) {
  const studio = await new Studio(app).ready()
  await studio.open(FILE)
  const editor = new Editor(app.page, FILE)
  await expect(editor.lines).toContainText('[')
  return { studio, editor, unsaved: app.page.getByRole('button', { name: '1 unsaved file' }) }
}

/** All that the studio has put by against a crash. */
async function journalsIn(home) {
  const paths = await readdir(home + '/data/packs', { recursive: true }).catch(() => [])
  const journals = paths.filter((path) => /drafts[\\/]\d[^\\/]*\.json$/.test(path))
  const read = (path) => readFile(join(home, 'data/packs', path), 'utf8').catch(() => '')
  return (await Promise.all(journals.map(read))).join()
}

test('unsaved text comes back after a quit, a crash and a reload', async ({
  launch,
  newPack,
  home,
}) => {
  const { pack, onDisk } = await packWithNotes(newPack)
  const first = await editing(await launch(pack))
  await first.editor.replace('alpha', 'before the quit')
  await expect(first.unsaved).toBeVisible()
  await first.studio.app.quit()

  const second = await editing(await launch(pack))
  await expect(second.editor.lines).toContainText('before the quit')
  await second.editor.replace('omega', 'before the crash')
  await expect.poll(() => journalsIn(home)).toContain('before the crash')
  await second.studio.app.crash()
  expect(await onDisk()).toBe(notes('alpha', 'omega'))

  const app = await launch(pack)
  await new Studio(app).ready()
  await app.page.reload()
  const third = await editing(app)
  await expect(third.editor.lines).toContainText('before the crash')
  await app.menu('File', 'Save')
  await expect.poll(onDisk).toBe(notes('before the quit', 'before the crash'))
  await expect.poll(() => journalsIn(home)).toBe('')
})

test('a change on disk reloads a clean file, and never overwrites an unsaved one', async ({
  launch,
  newPack,
}) => {
  const { pack, file, onDisk } = await packWithNotes(newPack)
  const app = await launch(pack)
  const { studio, editor, unsaved } = await editing(app)
  const banner = app.page.getByRole('status').filter({ hasText: 'on disk' })
  const dialog = studio.dialog(/on disk/)
  const choose = async (name) => {
    await dialog.getByRole('button', { name }).click()
    await expect(dialog).toBeHidden()
    await expect(banner).toBeHidden()
  }
  const compare = () => banner.getByRole('button', { name: 'Compare' }).click()

  await test.step('a clean buffer follows the disk', async () => {
    await writeFile(file, notes('beta', 'omega'))
    await expect(editor.lines).toContainText('beta')
    await expect(unsaved).toBeHidden()
  })

  await test.step('changes to different lines are merged', async () => {
    await editor.replace('beta', 'mine')
    await writeFile(file, notes('beta', 'theirs'))
    await expect(banner).toContainText(`${FILE} changed on disk`)
    await app.menu('File', 'Save')
    await expect(studio.notices).toContainText(['was not saved'])
    expect(await onDisk()).toBe(notes('beta', 'theirs'))
    await compare()
    await expect(dialog.getByRole('deletion')).toHaveText(['// beta', '// theirs'])
    await expect(dialog.getByRole('insertion')).toHaveText(['// mine', '// omega'])
    await choose('Merge Both')
    await app.menu('File', 'Save')
    await expect.poll(onDisk).toBe(notes('mine', 'theirs'))
  })

  await test.step("the disk's text is taken, and undo brings back the author's", async () => {
    await editor.replace('mine', 'second thoughts')
    await writeFile(file, notes('pulled', 'theirs'))
    await compare()
    await expect(dialog.getByRole('button', { name: 'Merge Both' })).toBeHidden()
    await choose("Take the Disk's")
    await expect(editor.lines).toContainText('pulled')
    await app.menu('Edit', 'Undo')
    await expect(editor.lines).toContainText('second thoughts')
  })

  await test.step('a file that was deleted is made again', async () => {
    await rm(file)
    await compare()
    await choose('Save Mine')
    await expect(unsaved).toBeHidden()
    expect(await onDisk()).toBe(notes('second thoughts', 'theirs'))
  })

  await test.step('a save that fails says why, and leaves the text unsaved', async () => {
    await editor.replace('second thoughts', 'third')
    await chmod(file, 0o444)
    await app.menu('File', 'Save')
    await expect(studio.notices).toContainText([`Could not save ${FILE}: it is read-only`])
    await expect(unsaved).toBeVisible()
    await chmod(file, 0o644)
    await app.menu('File', 'Save')
    await expect(unsaved).toBeHidden()
  })

  await test.step('an earlier version is restored from the local history', async () => {
    await app.menu('File', 'Local History')
    const history = studio.dialog(/Local History/)
    await history.getByRole('listbox', { name: 'Saved versions' }).press('End')
    await expect(history.getByRole('insertion')).toHaveText(['// beta'])
    await history.getByRole('button', { name: 'Restore' }).click()
    await expect(editor.lines).toContainText('beta')
    await expect(unsaved).toBeVisible()
  })
})

test('a pack with broken files opens, and a second window sees it mended', async ({
  launch,
  newPack,
}) => {
  const { pack, file } = await packWithNotes(newPack)
  const manifest = await readFile(join(pack, 'game.json'), 'utf8')
  await writeFile(join(pack, 'game.json'), manifest.replace('"kind"', 'kind?'))
  await writeFile(file, Buffer.from('// café\n[]', 'latin1'))
  const app = await launch(pack)
  const studio = new Studio(app)
  await expect(studio.treeItem(FILE)).toBeVisible()
  await studio.showPanel('Problems')
  await expect(studio.problems).toContainText([/game\.json/, /UTF-8/])

  const other = await app.secondWindow()
  const [here, there] = [app.page, other].map((page) => new Editor(page, 'game.json'))
  await expect(there.lines).toContainText('kind?')
  await app.page.bringToFront()
  await here.replace('kind?', '"kind"')
  await app.page.keyboard.press('ControlOrMeta+S')
  await other.bringToFront()
  await expect(there.lines).toContainText('"kind": "GameManifest"')
  expect(await readFile(join(pack, 'game.json'), 'utf8')).toBe(manifest)
})
