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
