import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, gamewright, test } from './harness'
import { exportCountingGame, NAME } from './harness/counting-game'
import { Game } from './pages/game'
import { Timeline } from './pages/timeline'

test.use({ viewport: { width: 640, height: 480 } })

const counted = (game, uses) => expect(game.page.getByText(`Used ${uses}`)).toBeVisible()

async function count(game, from, to) {
  for (let uses = from; uses < to; uses++) {
    await expect(game.dialog).toBeHidden()
    await counted(game, uses)
    await game.page.keyboard.press('KeyE')
  }
  await counted(game, to)
}

async function save(game, answer = 'Saved.') {
  await game.page.keyboard.press('Escape')
  await game.choose('Save')
  await expect(game.said).toHaveText(answer)
}

async function playAndSave(game, uses, answer) {
  await game.choose('Begin')
  await count(game, 0, uses)
  await save(game, answer)
}

/** Reads the game's stored saves, and with `slot` first cuts that one short. */
const stored = (page, slot) =>
  page.evaluate(async (damaged) => {
    const answer = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const db = await answer(indexedDB.open('gamewright:game.counting'))
    const store = db.transaction('current', 'readwrite').objectStore('current')
    if (damaged) {
      const record = await answer(store.get(damaged))
      store.put({ ...record, text: record.text.slice(0, 300) }, damaged)
    }
    const records = await answer(store.getAll())
    await new Promise((resolve) => (store.transaction.oncomplete = resolve))
    db.close()
    return records
  }, slot)

test('saves outlast the page, a stale tab and damage @no-studio', async ({
  page,
  context,
  folder,
  serve,
  pageErrors,
}) => {
  const address = await serve((await exportCountingGame(folder)).web)
  const game = await new Game(page).open(address, '')

  await test.step('Continue finds the autosave, and a kept variable outlives its game', async () => {
    await expect(game.choice('Continue')).toBeDisabled()
    await game.choose('Begin')
    await count(game, 0, 2)
    await page.keyboard.press('Escape')
    await expect.poll(() => stored(page)).toHaveLength(1)
    await game.choose('Save')
    await expect(game.said).toHaveText('Saved.')
    await game.open(address)
    expect([await game.look('var.uses'), await game.look('var.best')]).toEqual([0, 2])
    await game.choose('Continue')
    await counted(game, 2)
    expect((await game.state()).phase).toBe('paused')
  })

  await test.step('a tab that another has saved behind is stopped, and can follow it', async () => {
    const other = new Game(await context.newPage())
    pageErrors.watch(other.page)
    await (await other.open(address)).choose('Continue', 'Resume')
    await count(other, 2, 3)
    await save(other)
    await other.page.close()
    const before = await stored(page)
    await game.choose('Save')
    await expect(game.dialog).toContainText('saved in another tab')
    expect(await stored(page)).toEqual(before)
    await game.choose('Play on, and store nothing')
    await game.options('Saves', 'Choose which game to keep', 'Load the other tab’s save')
    await counted(game, 3)
    await game.choose('Resume')
    await count(game, 3, 4)
    await save(game)
  })

  await test.step('a tab that waits at the title takes what another has saved', async () => {
    await game.open(address)
    const other = new Game(await context.newPage())
    await (await other.open(address)).choose('Continue', 'Resume')
    await count(other, 4, 5)
    await save(other)
    await other.page.close()
    await page.evaluate(() => dispatchEvent(new Event('focus')))
    await expect.poll(() => game.look('var.best')).toBe(5)
  })

  await test.step('a tour leaves them alone', async () => {
    const before = await stored(page)
    for (const query of ['qa=1', 'qa=1&saves']) {
      await game.open(address, query)
      const tour = 'press use\npress talk\nsave slot1\nwait 40\npress pause'
      expect((await page.evaluate((text) => window.gamewright.runTour(text), tour)).ok).toBe(true)
    }
    await game.open(address, '')
    expect(await stored(page)).toEqual(before)
  })

  await test.step('the previous save is offered for a damaged one', async () => {
    await stored(page, 'slot1')
    await game.open(address)
    await expect(game.dialog).toContainText('The latest save in “Slot 1” is damaged.')
    await game.choose('Load the one before it')
    await counted(game, 4)
  })
})

test('a save goes to a file and back, where storage is blocked or full @no-studio @slow', async ({
  page,
  folder,
  serve,
}) => {
  await page.addInitScript(() => {
    const refusal = (name) => () => {
      throw new DOMException('Refused.', name)
    }
    if (location.search.includes('full'))
      IDBObjectStore.prototype.put = refusal('QuotaExceededError')
    else IDBFactory.prototype.open = refusal('SecurityError')
  })
  const address = await serve((await exportCountingGame(folder)).web)
  const game = await new Game(page).open(address)
  await expect(page.getByRole('alert')).toContainText(['does not let the game store anything'])
  await playAndSave(game, 2, 'Saved, for as long as this page is open.')
  await game.choose('Settings', 'Saves', 'Slot 1')
  const file = await game.download('Export to a file', folder)
  const text = await readFile(file, 'utf8')

  await game.open(address, 'full')
  await game.options('Saves')
  await writeFile(file, text.slice(0, -20))
  await game.upload('Import from a file', file)
  await expect(game.said).toContainText('The save is damaged.')
  await writeFile(file, `\uFEFF${text}\r\n`)
  await game.upload('Import from a file', file)
  await expect(page.getByRole('alert')).toContainText(['storage is full'])
  await game.choose('Resume')
  await count(game, 2, 3)
})

test('an updated game, under a new id and with a smaller world, goes on from a save @no-studio', async ({
  page,
  folder,
  serve,
}) => {
  const address = await serve((await exportCountingGame(folder)).web)
  const game = await new Game(page).open(address)
  await playAndSave(game, 2)
  const original = (await stored(page)).at(-1).text
  expect(await game.look('player.x')).toBeGreaterThan(8)

  const edits = [{ op: 'set', path: 'sizeTiles', value: [8, 8] }]
  await exportCountingGame(
    folder,
    { id: 'game.recounted', formerIds: ['game.counting'], flow: {} },
    [{ kind: 'Edit', id: 'edit.shrink', target: 'gen.flat', edits }],
  )
  await game.open(address)
  await expect(game.dialog.getByRole('heading')).toHaveText(NAME)
  await game.choose('Continue')
  await expect(game.dialog).toContainText('Its world has changed since you saved.')
  await game.choose('Play on')
  expect(await game.look("var.uses == 2 and holds(player, 'item.odd') == 1")).toBe(true)
  expect(await game.look('walkable(player.pos)')).toBe(true)
  await game.options('Saves', 'Before update')
  expect(await readFile(await game.download('Export to a file', folder), 'utf8')).toBe(original)
})

test('a bug report, of a run that loaded a stored save, opens in the studio at its last tick', async ({
  page,
  folder,
  serve,
  launch,
}) => {
  const { pack, web } = await exportCountingGame(folder)
  const address = await serve(web)
  const game = await new Game(page).open(address)
  await playAndSave(game, 1)
  await (await game.open(address)).choose('Continue', 'Resume')
  await count(game, 1, 3)
  await page.evaluate(() => window.gamewright.step(130))
  await game.options()
  const { tick, hash } = await game.state()
  const replay = await game.download('Save a bug report', folder)
  expect(JSON.parse(await readFile(replay, 'utf8')).hashes.length).toBeGreaterThan(1)

  const studio = await launch(pack, { replay })
  const timeline = new Timeline(studio.page)
  await expect(timeline.run.locator('option:checked')).toContainText('.replay')
  await expect(timeline.tick).toHaveValue(String(tick))
  expect(await timeline.stateHash()).toBe(hash)
  const databases = await studio.page.evaluate(() => indexedDB.databases())
  expect(databases.map(({ name }) => name)).not.toContain('gamewright:game.counting')
})

test('a game that has stopped still gives a bug report, which stops the same way @no-studio @slow', async ({
  page,
  folder,
  serve,
}) => {
  const { pack, web } = await exportCountingGame(folder)
  const game = await new Game(page).open(await serve(web), '')
  await game.choose('Begin')
  await counted(game, 0)
  await page.keyboard.press('KeyX')
  await expect(page.getByRole('alert')).toContainText(['The game has stopped'])
  await page.getByRole('button', { name: 'Options' }).click()
  const replay = await game.download('Save a bug report', join(folder, 'reports'))
  await expect(gamewright('sim', pack, '--replay', replay)).rejects.toThrow('limit of 64')
})
