import { cp, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, gamewright, ROOT, test } from './harness'
import { Game } from './pages/game'

test.use({ viewport: { width: 640, height: 400 } })

test('an exported Nightwatch offers cards to keys and to the pointer @no-studio @slow', async ({
  page,
  folder,
  serve,
}) => {
  await gamewright('export', join(ROOT, 'samples/nightwatch'), '--out', join(folder, 'web'))
  const twoLevels = 'do {"action": "add_var", "var": "embers", "value": 12}'
  const query = `qa=1&tour=${encodeURIComponent(twoLevels)}`
  const game = await new Game(page).open(await serve(join(folder, 'web')), query)
  const cards = game.dialog.locator('[data-choice]')
  const ranksOf = async (card: number) => {
    const key = await cards.nth(card).getAttribute('data-choice')
    return `holds(player, 'item.${key?.split('/')[1]}')`
  }

  await expect(game.dialog).toContainText('Level 2')
  await expect(cards).toHaveCount(3)
  const second = await ranksOf(1)
  const before = Number(await game.look(second))
  await page.keyboard.press('ArrowRight')
  await expect(cards.nth(1)).toHaveAttribute('aria-current', 'true')
  await page.keyboard.press('Enter')
  await expect(game.dialog).toContainText('Level 3')
  expect(await game.look(second)).toBe(before + 1)

  await cards.last().click()
  await expect(game.dialog).toBeHidden()
  expect((await game.state()).phase).toBe('playing')
})

test('each visit to an exported Nightwatch has its own seed, and replays @no-studio @slow', async ({
  page,
  folder,
  serve,
}) => {
  const pack = join(folder, 'pack')
  await cp(join(ROOT, 'samples/nightwatch'), pack, { recursive: true })
  await gamewright('export', pack, '--out', join(folder, 'web'))
  const address = await serve(join(folder, 'web'))
  async function seedOfVisit(name: string) {
    const game = await new Game(page).open(address, '')
    await page.keyboard.press('Enter')
    await expect(game.dialog).toBeHidden()
    await game.options()
    const replay = await game.download('Save a bug report', join(folder, name))
    await gamewright('sim', pack, '--replay', replay)
    return JSON.parse(await readFile(replay, 'utf8')).seed
  }
  expect(await seedOfVisit('first')).not.toBe(await seedOfVisit('second'))
})
