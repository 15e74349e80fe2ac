import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, gamewright, test } from './harness'
import { Editor } from './pages/editor'
import { Studio } from './pages/studio'

const TOUR = 'playtests/first_fire.tour'

test('a pack is made, edited, played, scrubbed and exported', async ({
  launch,
  folder,
  serve,
  page,
}) => {
  const [pack, web, replay] = ['Mana spēle', 'web', 'tour.replay'].map((name) => join(folder, name))
  const studio = new Studio(await launch())
  const { preview, timeline } = studio
  const { keyboard } = studio.page
  const wanderer = new Editor(studio.page, 'wanderer.json')

  await test.step('make a pack from the template', async () => {
    await studio.newPack(pack, /survival/i)
    await expect(new Editor(studio.page, 'game.json').lines).toContainText('"Mana spēle"')
    await expect(preview.game.getByRole('meter', { name: 'health' })).toBeVisible()
  })

  await test.step('accept a completion inside an Expr', async () => {
    await studio.open('wanderer.json')
    await wanderer.select('walk_speed')
    await keyboard.type('wa')
    await expect(wanderer.suggestions.first()).toContainText('walk_speed')
    await keyboard.press('Enter')
    await expect(wanderer.lines).toContainText('"tune.walk_speed"')
  })

  await test.step('make a typo and see it marked', async () => {
    await studio.showPanel('Problems')
    await wanderer.replace('walk_speed', 'wlak_speed')
    await expect(studio.problems).toHaveText([/wlak_speed.*walk_speed/])
    await expect(wanderer.errors).toHaveCount(1)
    await expect(preview.banner).toBeVisible()
  })

  await test.step('mend it, change the walking speed and see the preview obey', async () => {
    await wanderer.replace('wlak_speed', 'walk_speed')
    await expect(preview.banner).toBeHidden()
    await expect(wanderer.errors).toHaveCount(0)
    await studio.showPanel('Timeline')
    const speed = await timeline.watch('player.move.speedMps')
    const walk = async () => {
      await preview.button('Restart').click()
      await preview.step(3, ['KeyW'])
      await expect(timeline.tick).toHaveValue('3')
      return Number(await speed.innerText())
    }
    const before = await walk()
    await preview.button('Restart').click()
    await studio.rebuilding(() => wanderer.replace('walk_speed', 'walk_speed * 1.5'))
    expect((await walk()) / before).toBeCloseTo(1.5)
  })

  const headless = await test.step('run the tour', async () => {
    await timeline.runTour(TOUR)
    await expect(timeline.verdict).toContainText('passed')
    await studio.saveAll()
    expect(await readFile(join(pack, 'wanderer.json'), 'utf8')).toContain('* 1.5')
    const result = await gamewright('sim', pack, '--tour', TOUR, '--record', replay)
    expect(await timeline.stateHash()).toBe(result.stateHash)
    return result
  })

  await test.step("drag the playhead back, to the headless run's hash at that tick", async () => {
    const tick = await timeline.dragTo(0.37)
    expect(tick).toBeGreaterThan(0)
    expect(tick).toBeLessThan(headless.ticks)
    const then = await gamewright('sim', pack, '--replay', replay, '--ticks', String(tick))
    await expect(timeline.hash).toHaveText(then.stateHash)
  })

  await test.step('export, and play the export to the same final hash', async () => {
    await studio.exportTo(web)
    await page.setViewportSize({ width: 640, height: 360 })
    await page.goto(`${await serve(web)}?qa=1&paused`)
    await expect(page).toHaveTitle('Mana spēle')
    await expect(page.getByRole('button', { name: 'Begin' })).toBeVisible()
    const tour = await readFile(join(pack, TOUR), 'utf8')
    const played = await page.evaluate((text) => window.gamewright.runTour(text), tour)
    const { bundle, ticks, stateHash } = headless
    expect(played).toMatchObject({ ok: true, bundle, ticks, stateHash })
  })
})
