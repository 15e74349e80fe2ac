import { expect, test } from './harness'
import { Editor } from './pages/editor'
import { Inspector } from './pages/inspector'
import { Studio } from './pages/studio'

test('an author asks why, follows the causes to their source, and stages a value', async ({
  launch,
  newPack,
}) => {
  const studio = await new Studio(await launch(await newPack())).ready()
  const { page, timeline } = studio
  const inspector = new Inspector(page)
  await timeline.runTour('playtests/winter.tour')
  await timeline.goTo(200)
  await expect(inspector.value('honey')).toHaveValue('5')

  await inspector.why('honey')
  await expect(inspector.causes).toContainText([
    'var.honey went from 4 to 5',
    'event.nectar',
    'rule "store" of rules.hive',
    'bee.returned',
    'emit',
    'forage → unload in sm.bee',
    'The brain_fsm system',
  ])
  await inspector.causes.getByRole('button', { name: 'rule "store"' }).click()
  await expect(new Editor(page, 'rules.json').lines).toContainText('"store"')
  await inspector.causes.getByRole('button', { name: /^tick/ }).click()
  await expect(timeline.tick).not.toHaveValue('200')

  await inspector.back.click()
  await inspector.why('bee.returned')
  await expect(inspector.rules).toContainText([
    /rule "store" of rules.hive for bee.\d fired/,
    /did not fire: var.honey >= tune.honey_goal was false.*var.honey = 5.*tune.honey_goal = 30/,
  ])

  await timeline.filter.fill('game.start')
  await timeline.events.first().click()
  await expect(inspector.causes).toContainText(['game.start', 'The game began'])
  await inspector.back.click()

  await timeline.goTo(200)
  await inspector.subject.selectOption('bee.0')
  await expect(inspector.row('state')).toContainText('forage')
  await inspector.set('energy', 'lots')
  await expect(inspector.value('energy')).toHaveAttribute('aria-invalid', 'true')
  await inspector.set('energy', '1')
  await expect(timeline.run.locator('option:checked')).toHaveText('Live play')
  await inspector.why('energy')
  await expect(inspector.causes).toContainText([
    'bee.0.energy went from 2 to 1',
    'set_stat',
    'Staging',
  ])
  await inspector.back.click()
  await timeline.goTo(199)
  await expect(inspector.value('energy')).toHaveValue('2')
})
