import { mkdir, readdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { expect, gamewright, test } from './harness'
import { Importer, makeGlb, makePng, makeWav } from './pages/importer'
import { Studio } from './pages/studio'

const GAME = { kind: 'GameManifest', id: 'game.a', template: { id: 'tpl.logic' } }
const STYLE = { kind: 'Style', id: 'style.a', profile: 'lit_ortho3d' }
const green = (width, height) => makePng(width, height, () => [0, 200, 0, 255])

async function packOf(folder, game, ...documents) {
  const dir = join(folder, 'game')
  await mkdir(dir)
  await writeFile(join(dir, 'game.json'), JSON.stringify({ ...GAME, ...game }, null, 2))
  await writeFile(join(dir, 'things.json'), JSON.stringify([STYLE, ...documents]))
  return dir
}

function countIn(png, holds) {
  const { data } = PNG.sync.read(png)
  return data.filter((red, at) => at % 4 === 0 && holds(red, data[at + 1], data[at + 2])).length
}
const isMagenta = (red, green, blue) => red > green + 60 && blue > green + 60
const isGreen = (red, green, blue) => green > red + 100 && green > blue + 100

test('files are imported, shown, reloaded and refused in the studio', async ({
  launch,
  folder,
}) => {
  const pack = await packOf(folder, { kits: ['kit.actors'] })
  const studio = await new Studio(await launch(pack)).ready()
  const { page } = studio
  const importer = new Importer(studio)

  await test.step('a model from the menu, which follows its file', async () => {
    await importer.choose({ 'Žoga Stabs.glb': await makeGlb({ unit: 100 }) })
    await importer.done('model.zoga_stabs')
    const budget = page.getByRole('status', { name: 'Budget' })
    await expect(budget).toHaveText(/^12 of 100 triangles.*2\.00 m tall$/)
    await writeFile(join(pack, 'media/Žoga Stabs.glb'), await makeGlb({ unit: 150 }))
    await expect(budget).toContainText('3.00 m tall')
  })

  await test.step('dropped music', async () => {
    await importer.drop({ 'air.wav': makeWav({ seconds: 15 }) })
    await importer.done('snd.air')
    await expect(page.getByText('15.00 s · peak -18.0 dB')).toBeVisible()
  })

  await test.step('a dropped picture is asked about', async () => {
    await importer.drop({ 'grass.png': green(32, 32) })
    await importer.confirm('Autotiles for a ground')
    await importer.done('tiles.grass')
    await expect(page.getByRole('img', { name: 'Ground laid with tiles.grass' })).toBeVisible()
  })

  await test.step('a damaged file is named, and nothing of it stays', async () => {
    const before = await readdir(pack, { recursive: true })
    await importer.choose({ 'ok.png': green(4, 4), 'torn.glb': (await makeGlb()).slice(0, 99) })
    await expect(importer.dialog.getByRole('alert')).toContainText('"torn.glb" is damaged')
    expect(await readdir(pack, { recursive: true })).toEqual(before)
  })
})

test('an export fetches each file when it is first needed, and a shot waits for it @no-studio', async ({
  page,
  folder,
  serve,
  pageErrors,
}) => {
  const logo = { id: 'logo', widget: { type: 'picture', picture: 'pic.logo' }, anchor: 'top_left' }
  const enter = [
    { action: 'spawn', arch: 'arch.post' },
    { action: 'play_cue', cue: 'snd.ding' },
  ]
  const pack = await packOf(
    folder,
    { kits: ['kit.actors'], flow: { hud: 'ui.hud' } },
    { kind: 'Screen', id: 'ui.hud', widgets: [{ ...logo, visible: "count('post') > 0" }] },
    { kind: 'Archetype', id: 'arch.post', tags: ['post'], model: 'model.post' },
    { kind: 'InputMap', id: 'input.a', actions: [{ id: 'go', keys: ['KeyG'] }] },
    { kind: 'RuleSet', id: 'rules.a', rules: [{ id: 'go', on: 'input.pressed', do: enter }] },
  )
  const files = { 'post.glb': await makeGlb(), 'ding.wav': makeWav(), 'logo.png': green(9, 4) }
  for (const [name, bytes] of Object.entries(files)) {
    await writeFile(join(folder, name), bytes)
    await gamewright('import', join(folder, name), '--into', pack)
  }
  await gamewright('export', pack, '--out', join(folder, 'web'))
  const address = await serve(join(folder, 'web'))
  const fetched = []
  page.on('request', (request) =>
    fetched.push(...(request.url().match(/(?<=media.*\.)\w+$/) ?? [])),
  )
  await page.setViewportSize({ width: 480, height: 300 })
  const shots = {}
  await page.exposeFunction('shutter', async (name) => {
    shots[name] = {
      png: await page.screenshot(),
      fetched: fetched.toSorted((a, b) => a.localeCompare(b)),
    }
  })
  const open = async (query) => {
    await page.goto(`${address}?qa=1${query}`)
    await page.getByRole('application').waitFor()
  }

  await open('&paused')
  const text = 'shot before\npress go\nshot first\nshot again'
  await page.evaluate((tour) => window.gamewright.playTour(tour, window.shutter), {
    file: 'a.tour',
    text,
  })
  expect([shots.before.fetched, shots.again.fetched]).toEqual([[], ['glb', 'png']])
  expect(countIn(shots.first.png, isMagenta)).toBeGreaterThan(200)
  expect(countIn(shots.first.png, isGreen)).toBeGreaterThan(200)
  expect(shots.first.png.equals(shots.again.png)).toBe(true)

  await test.step('a file that does not come is asked for again', async () => {
    pageErrors.allow(/ERR_FAILED.*\.glb$/)
    await page.route('**/*.glb', (route) => route.abort(), { times: 1 })
    await open('&paused')
    const played = await page.evaluate((tour) => window.gamewright.runTour(tour), text)
    expect(played.diagnostics).toEqual([])
  })

  await test.step('a sound is fetched at its cue, and refused if it was changed', async () => {
    await page.route('**/*.wav', (route) => route.fulfill({ body: 'something else' }))
    await open('')
    await page.keyboard.press('KeyG')
    await expect(page.getByRole('alert')).toContainText(
      /snd.ding could not be loaded from media\/ding.wav.*was changed after it was baked/,
    )
  })
})
