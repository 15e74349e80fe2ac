import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, gamewright, test } from './harness'
import { Editor } from './pages/editor'
import { Studio } from './pages/studio'

const TOUR = 'playtests/winter.tour'

test('any tick of a run is shown exactly, and can be taken over', async ({ launch, newPack }) => {
  const dir = await newPack()
  await writeFile(
    join(dir, 'again.tour'),
    'wait 1\nsave a\ndo {"action": "set_var", "var": "honey", "value": 7}\nwait 1\nload a\nwait 2\n',
  )
  const headless = async (ticks: number) =>
    (await gamewright('sim', dir, '--ticks', `${ticks}`)).stateHash
  const studio = await new Studio(await launch(dir)).ready()
  const { page, preview, timeline } = studio

  await timeline.runTour(TOUR)
  const dragged = await timeline.dragTo(0.3)
  expect(await timeline.stateHash()).toBe(await headless(dragged))
  await timeline.playhead.press('Shift+ArrowLeft')
  await page.keyboard.press('F10')
  await expect(timeline.tick).toHaveValue(`${dragged - 59}`)

  await preview.button('Take Over From Here').click()
  await expect(timeline.run.locator('option:checked')).toHaveText('Live play')
  await expect(timeline.tick).not.toHaveValue(`${dragged - 59}`)
  await preview.pause.click()
  await timeline.goTo(dragged - 59)
  expect(await timeline.stateHash()).toBe(await headless(dragged - 59))

  // Tick 90 comes twice: once after the staging, and once after the load that undid it.
  await timeline.runTour('again.tour')
  const honey = await timeline.watch('var.honey')
  await timeline.goTo(90)
  await expect(honey).toHaveText('0')
  await timeline.playhead.press('Shift+ArrowLeft')
  await expect(timeline.tick).toHaveValue('90')
  await expect(honey).toHaveText('7')

  await preview.seed.fill('12')
  await preview.seed.press('Enter')
  await expect(timeline.tick).toHaveValue('0')
  const seeded = await gamewright('sim', dir, '--ticks', '0', '--seed', '12')
  expect(await timeline.stateHash()).toBe(seeded.stateHash)
})

test('the timeline finds events, pauses on them, and leads to the tour and back', async ({
  launch,
  newPack,
}) => {
  const dir = await newPack()
  const studio = await new Studio(await launch(dir)).ready()
  const { page, preview, timeline } = studio

  await timeline.watch('var.hony >= 10')
  await expect(page.getByRole('alert').filter({ hasText: 'hony' })).toContainText('honey')
  const enough = await timeline.watch('var.honey >= 10')
  await timeline.button('Pause when var.honey >= 10 turns true').press('Enter')
  await preview.speed.selectOption('16')
  await preview.play.click()
  await expect(studio.notices).toContainText('var.honey >= 10 turned true')
  const paused = await timeline.tick.inputValue()
  await page.keyboard.press('F9')
  await expect(enough).toHaveText('false')

  await timeline.runTour(TOUR)
  await timeline.button('Go to where var.honey >= 10 first turns true').press('Enter')
  await expect(timeline.tick).toHaveValue(paused)

  await timeline.filter.fill('returned bee.2')
  await timeline.button('Go to Start of Run').click()
  await timeline.button('Next Event').click()
  const picked = timeline.events.and(page.getByRole('option', { selected: true }))
  await expect(picked).toHaveText(
    new RegExp(`^${await timeline.tick.inputValue()}bee.returnedbee.2`),
  )
  await expect(timeline.lane('entity.spawned')).toBeHidden()

  await timeline.button('Pause on bee.returned').press('Enter')
  await timeline.filter.fill('bee.returned')
  await timeline.button('Go to Start of Run').click()
  await preview.play.click()
  await expect(studio.notices.last()).toContainText('bee.returned fired')
  const first = Number(await timeline.tick.inputValue())
  await expect(timeline.events.first()).toHaveText(new RegExp(`^${first}bee`))

  await timeline.clickIn('Tour', 0.6)
  await expect(studio.tab('winter.tour')).toBeVisible()
  await new Editor(page, TOUR).select('honey_goal')
  await page.keyboard.press('F7')
  await expect(timeline.tick).toHaveValue(`${first + 1}`)
})

test('an edit replays a paused run, and carries a playing one over', async ({
  launch,
  newPack,
}) => {
  const dir = await newPack()
  const studio = await new Studio(await launch(dir)).ready()
  const { page, preview, timeline } = studio
  const rules = new Editor(page, 'rules.json')
  const honey = await timeline.watch('var.honey')

  await timeline.runTour(TOUR)
  await timeline.button('Go to Start of Run').click()
  await timeline.filter.fill('bee.returned')
  await timeline.button('Next Event').click()
  const firstReturn = await timeline.tick.inputValue()
  await timeline.goTo(200)
  await expect(honey).toHaveText('5')
  await studio.open('rules.json')
  await rules.replace('event.nectar', 'event.nectar * 2')
  await expect(timeline.comparison).toContainText(
    `First differs at tick ${firstReturn}in var.honey.`,
  )
  await expect(timeline.comparison).toContainText(/last tick [\d,]+ → /)
  await expect(timeline.tick).toHaveValue('200')
  await expect(honey).toHaveText('10')
  await timeline.button('Compare').click()
  await expect(page.getByRole('row', { name: 'var.honey 1 2' })).toBeVisible()
  await page.keyboard.press('Escape')
  // An edit that ends the run before the playhead does not lose the playhead's place.
  await rules.replace('* 2', '* 99')
  await expect(timeline.tick).toHaveValue(firstReturn)
  await studio.app.menu('Edit', 'Undo')
  await expect(timeline.tick).toHaveValue('200')
  await studio.app.menu('Edit', 'Undo')
  await expect(timeline.comparison).toBeHidden()
  await expect(honey).toHaveText('5')

  // Played by hand as far as tick 200, and then edited while paused.
  await studio.command('Take Over From Here')
  await preview.pause.click()
  await rules.replace('event.nectar', 'event.nectar * 3')
  await expect(timeline.run.locator('option:checked')).toHaveText('Live play, edited')
  await timeline.goTo(200)
  await expect(honey).toHaveText('15')

  await timeline.button('Go to End of Run').click()
  await preview.speed.selectOption('0.25')
  await preview.play.click()
  await studio.rebuilding(() => rules.replace('event.nectar * 3', '0'))
  await preview.pause.click()
  await expect(timeline.comparison).toBeHidden()
  await expect(timeline.lane('Loads and staging')).toBeAttached()
  await timeline.goTo(200)
  await expect(honey).toHaveText('15')
})

test('Play From Here stages a spot and an hour, and a change of look simulates nothing', async ({
  launch,
  newPack,
}) => {
  const studio = await new Studio(await launch(await newPack('tpl.action_survival'))).ready()
  const { page, preview, timeline } = studio
  const hour = await timeline.watch('floor(game.hour)')
  const x = await timeline.watch('player.x')
  await expect(x).toHaveText(/\d/)
  const startX = await x.innerText()

  await preview.button('Play From Here').click()
  await page.getByRole('spinbutton', { name: 'Hour' }).fill('21')
  await preview.game.click({ position: { x: 120, y: 120 } })
  await expect(timeline.tick).not.toHaveValue(/^[01]$/)
  await preview.pause.click()
  await timeline.goTo(1)
  await expect(hour).toHaveText('21')
  await expect(x).not.toHaveText(startX)

  const before = await timeline.stateHash()
  await studio.rebuilding(async () => {
    await page.keyboard.press('ControlOrMeta+Alt+N')
    await page.keyboard.press('Enter')
    const edit = { op: 'set', path: 'viewHeightM', value: 40 }
    const document = { kind: 'Edit', id: 'edit.wide', target: 'cam.default', edits: [edit] }
    await new Editor(page, 'untitled.json').replace('[', `[${JSON.stringify(document)}`)
  })
  await expect(page.getByRole('progressbar')).toBeHidden()
  await expect(timeline.run.locator('option')).toHaveText(['Live play'])
  expect(await timeline.stateHash()).toBe(before)
})
