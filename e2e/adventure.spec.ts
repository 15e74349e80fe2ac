import { join } from 'node:path'
import { expect, gamewright, ROOT, test } from './harness'
import { Pointer } from './pages/pointer'
import { Studio } from './pages/studio'

test.describe(() => {
  test.use({ viewport: { width: 640, height: 400 } })

  test('Larkmead is played to its end by pointer alone @no-studio', async ({
    page,
    folder,
    serve,
  }) => {
    await gamewright('export', join(ROOT, 'samples/larkmead'), '--out', join(folder, 'web'))
    await page.goto(`${await serve(join(folder, 'web'))}?qa=1&paused`)
    const pointer = new Pointer(page)
    const dialog = page.getByRole('dialog')
    const readOn = async () => {
      while (await pointer.look('game.talking and not game.choosing')) await pointer.choose('Go on')
    }
    const talk = async (whom: string, ...answers: string[]) => {
      await pointer.click(whom)
      await readOn()
      for (const answer of answers) {
        await pointer.choose(answer)
        await readOn()
      }
    }

    await test.step('Maud asks for help', async () => {
      await pointer.choose('Begin')
      await talk('maud')
      await expect(dialog).toContainText('The gale took our harbour lamp')
      await pointer.choose('How can I help?')
      for (const line of ['dark as a boot', 'She is six']) {
        await pointer.until('game.talking')
        // A click anywhere on the box does as its button does.
        await dialog.getByText(line).click()
        await pointer.until('true')
      }
      await pointer.choose('Journal')
      await expect(dialog).toContainText("Get Maud's key from Pip")
      await pointer.choose('Close')
    })

    await test.step('berries pay for a bun and the oil', async () => {
      for (let bush = 0; bush < 4; bush++) await pointer.click('prop:bramble')
      await talk('nell', 'Show me what you have.')
      await expect(page.getByRole('button', { name: /Lamp oil/ })).toBeDisabled()
      for (let sold = 0; sold < 8; sold++) await pointer.choose(/Berries/)
      await pointer.choose(/Honey bun/)
      await pointer.choose(/Lamp oil/)
      await expect(dialog).toContainText('1 in your purse')
      await pointer.choose('Close')
    })

    await test.step('the bun pays for the key to the lantern', async () => {
      await talk('pip', 'Here is your bun')
      await pointer.click('door.cottage')
      await pointer.click('chest')
      await pointer.click('door.cottage_inside')
      await expect(page.getByText('Light the lamp at the end of the jetty')).toBeVisible()
    })

    await test.step('the lamp brings Tobin home', async () => {
      await pointer.click('place:shore')
      await pointer.click('harbour_lamp')
      for (let line = 0; line < 5; line++) {
        await pointer.until('game.talking')
        await pointer.choose('Go on')
      }
      await expect(page.getByRole('heading', { name: 'The End' })).toBeVisible()
    })
  })
})

test('a Dialogue is drawn as a graph that follows the playhead', async ({ launch, samplePack }) => {
  const studio = await new Studio(await launch(await samplePack('larkmead'))).ready()
  const { page, preview, timeline } = studio
  await timeline.runTour('playtests/locked.tour')
  await studio.open('dlg.pip')
  await studio.showPanel('Document')
  const graph = page.getByRole('group', { name: 'Nodes of dlg.pip' })
  const lit = graph.locator('[aria-current=true]')

  await timeline.playhead.press('End')
  await expect(lit).toHaveCount(0)
  await timeline.playhead.press('ArrowLeft')
  await expect(lit).toHaveAccessibleName(/^playing/)
  await studio.showPanel('Preview')
  await expect(preview.game).toContainText('This is a pirate beach')
})
