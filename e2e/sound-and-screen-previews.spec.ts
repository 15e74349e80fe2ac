import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from './harness'
import { Studio } from './pages/studio'

test('the preview takes keys, and a Sound and a Screen are shown beside their text', async ({
  launch,
  folder,
}) => {
  const label = { id: 'gold', widget: { type: 'label', text: '<i>{var.gold} gold</i>' } }
  const documents = {
    game: {
      kind: 'GameManifest',
      id: 'game.a',
      template: { id: 'tpl.logic' },
      kits: ['kit.synth'],
    },
    stats: { kind: 'Stats', id: 'stats.a', vars: [{ id: 'gold', default: 6 }] },
    purse: { kind: 'Screen', id: 'ui.purse', frame: 'slate', heading: 'Purse', widgets: [label] },
    input: { kind: 'InputMap', id: 'input.a', actions: [{ id: 'dig', keys: ['KeyG'] }] },
    rules: {
      kind: 'RuleSet',
      id: 'rules.a',
      rules: [
        { id: 'dig', on: 'input.pressed', do: [{ action: 'add_var', var: 'gold', value: 1 }] },
      ],
    },
    hum: {
      kind: 'Sound',
      id: 'snd.hum',
      builder: 'synth.bed',
      loop: true,
      params: { lengthSec: 2, drones: [{ pitchHz: 110 }] },
    },
  }
  for (const [name, document] of Object.entries(documents)) {
    await writeFile(join(folder, `${name}.json`), JSON.stringify(document, null, 2))
  }
  const studio = await new Studio(await launch(folder)).ready()
  const { page } = studio

  await test.step('the game takes keys only while it has the focus', async () => {
    await studio.preview.step(1, ['KeyG'])
    await studio.preview.play.focus()
    await page.keyboard.press('KeyG')
    await studio.preview.step(2)
    await expect(studio.preview.game).toContainText('Tick 3gold: 7')
  })

  await studio.showPanel('Document')

  await studio.open('snd.hum')
  await expect(page.getByRole('img', { name: 'Waveform of snd.hum' })).toBeVisible()
  await expect(page.getByText('2.00 s · peak -12.0 dB · RMS -15.0 dB')).toBeVisible()
  await page.getByRole('button', { name: 'Play Sound' }).click()
  await page.getByRole('button', { name: 'Stop Sound' }).click()

  await studio.open('ui.purse')
  await expect(page.getByRole('dialog', { name: 'Purse' })).toContainText('<i>7 gold</i>')
})
