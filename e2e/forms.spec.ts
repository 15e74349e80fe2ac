import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, gamewright, test } from './harness'
import { Form } from './pages/form'
import { Studio } from './pages/studio'

const KNOBS = [
  '\uFEFF// Balance.',
  '{ "kind": "Tuning", "id": "tune.extra",',
  '\t"knobs": [ {"id":"bonus",  "value": 2 /* was 1 */, "min": 0, "max": 20}, ] }',
  '',
].join('\r\n')

test('a form tunes a knob, adds a rule and renames, changing nothing else', async ({
  launch,
  newPack,
}) => {
  const pack = await newPack('tpl.logic')
  await writeFile(join(pack, 'extra.json'), KNOBS)
  const studio = await new Studio(await launch(pack)).ready()
  const { page } = studio
  const form = await new Form(studio).open('tune.extra')

  await test.step("a slider's drag is one edit, made on letting go", async () => {
    const value = form.control('bonus Value')
    const slider = form.control('bonus Value slider')
    await slider.hover()
    const box = await slider.boundingBox()
    await page.mouse.down()
    await page.mouse.move(box.x + box.width, box.y + box.height / 2, { steps: 4 })
    await expect(value).toHaveValue('20')
    await expect(page.locator('.code-editor[data-path="extra.json"]')).toContainText(
      '2 /* was 1 */',
    )
    await studio.rebuilding(() => page.mouse.up())
    await page.keyboard.press('ControlOrMeta+Z')
    await expect(value).toHaveValue('2')

    await form.type('bonus Value', '7,5')
    await expect(form.element.getByRole('alert')).toContainText('decimal point')
    await value.fill('7')
    await page.keyboard.press('ControlOrMeta+S')
    await expect
      .poll(() => readFile(join(pack, 'extra.json'), 'utf8'))
      .toBe(KNOBS.replace('2 /*', '7 /*'))
  })

  await test.step('a rule is added, with its actions in order', async () => {
    await form.open('rules.hive')
    await form.button('Add rule to Rules').click()
    await form.control('rule_1 On').selectOption('game.tick')
    await form.control('rule_1 Once').check()
    await form.add('Add action to rule_1 Do', 'add_var')
    await form.type('rule_1 Do add_var Value', 'tune.bonsu')
    await expect(form.element).toContainText('Did you mean "bonus"?')
    await form.type('rule_1 Do add_var Value', 'tune.bonus')
    await form.add('Add action to rule_1 Do', 'set_var')
    await form.button('Move rule_1 Do set_var up').press('Enter')
    await expect(form.button('Move rule_1 Do set_var up')).toBeDisabled()
  })

  await test.step('a name is changed wherever it is used', async () => {
    await form.open('stats.hive')
    await form.type('honey Id', 'wax')
    await expect(form.control('wax Id')).toHaveValue('wax')
    await studio.saveAll()
    expect((await gamewright('sim', pack, '--ticks', '2')).vars).toEqual({ wax: 8 })
  })
})

test("a template's document is edited or overridden, and its layers are shown", async ({
  launch,
  newPack,
}) => {
  const pack = await newPack('tpl.action_survival')
  const studio = await new Studio(await launch(pack)).ready()
  const { page } = studio
  const banner = page.getByRole('status').filter({ hasText: 'belongs to the template' }).first()

  const form = await new Form(studio).open('cam.default')
  await expect(form.control('Pitch')).not.toBeEditable()
  await form.element.getByText('Pitch', { exact: true }).click()
  await banner.getByRole('button', { name: 'Edit This Field' }).click()
  await expect(page.locator('.code-editor[data-path="edits/cam.default.json"]')).toContainText(
    'pitchDeg',
  )
  await studio.rebuilding(() => page.keyboard.insertText('77'))

  await studio.open('cam.default')
  await studio.showPanel('Layers')
  const rows = page.getByRole('listbox', { name: 'Values of cam.default' }).getByRole('option')
  await expect(rows.filter({ hasText: 'pitchDeg' })).toHaveText('pitchDeg 77 edit.cam_default game')
  await expect(rows.filter({ hasText: 'ortho3d' })).toContainText('template')

  await banner.getByRole('button', { name: 'Override' }).click()
  await expect(rows.filter({ hasText: 'ortho3d' })).toContainText('game')
  await expect(banner).toBeHidden()
  expect(await readFile(join(pack, 'overrides/cam.default.json'), 'utf8')).toContain('"CameraRig"')
})

test('a state machine is drawn with its live state lit, and an item with what yields it', async ({
  launch,
  newPack,
}) => {
  const pack = await newPack('tpl.logic')
  const give = { action: 'give', item: 'item.pollen' }
  const documents = [
    { kind: 'Item', id: 'item.pollen' },
    {
      kind: 'RuleSet',
      id: 'rules.pollen',
      rules: [{ id: 'dust', on: 'bee.returned', do: [give] }],
    },
  ]
  await writeFile(join(pack, 'pollen.json'), JSON.stringify(documents, null, 2))
  const studio = await new Studio(await launch(pack)).ready()
  const { page } = studio

  await studio.timeline.runTour('playtests/winter.tour')
  await studio.open('sm.bee')
  await studio.showPanel('Document')
  const graph = page.getByRole('group', { name: 'States of sm.bee' })
  await studio.timeline.goTo(1)
  await expect(graph.getByRole('button', { name: 'forage, initial, 5 in it' })).toHaveAttribute(
    'aria-current',
    'true',
  )
  await expect(graph.locator('[aria-current=true]')).toHaveCount(1)
  await studio.timeline.goTo(550)
  await expect(graph.getByRole('button', { name: /^rest, \d in it/ })).toHaveAttribute(
    'aria-current',
    'true',
  )

  await studio.open('item.pollen')
  await page
    .getByRole('region', { name: 'Comes from' })
    .getByRole('button', { name: 'A "give" in rules.pollen' })
    .press('Enter')
  await expect(page.getByText('rules.pollen has no preview')).toBeVisible()
})
