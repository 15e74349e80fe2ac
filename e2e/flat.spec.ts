import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, gamewright, ROOT, test } from './harness'
import { Editor } from './pages/editor'
import { Inspector } from './pages/inspector'
import { Studio } from './pages/studio'

const WALK = 'goto place:square\nwait 0.5\nhold move_down\nwait 1\n'
const VIEW_HEIGHT_M = 13.5
const [GRASS, PURPLE, SELECTED, GHOST, SHAWL] = ['86b85c', 'aa44cc', '5cb8ff', 'd9b6e8', 'e8b4c0']

/** How many pixels of a flat canvas are within `slack` of a colour in every channel. */
const countOf = (canvas, hex: string, slack = 6): Promise<number> =>
  canvas.evaluate(
    (element, [wanted, most]) => {
      const { width, height } = element
      const data = element.getContext('2d')?.getImageData(0, 0, width, height).data ?? []
      const isNear = (at) => wanted.every((part, k) => Math.abs(data[at + k] - part) <= most)
      let count = 0
      for (let at = 0; at < data.length; at += 4) count += Number(isNear(at))
      return count
    },
    [[...Buffer.from(hex, 'hex')], slack],
  )

test('Larkmead is scrubbed, picked and edited in the studio', async ({ launch, samplePack }) => {
  const dir = await samplePack('larkmead')
  const errand = join(dir, 'story/errand.json')
  // At noon the palette shows as it is written.
  await writeFile(
    errand,
    (await readFile(errand, 'utf8')).replace(/"startHour": [\d.]+/, '"startHour": 12'),
  )
  await writeFile(join(dir, 'walk.tour'), WALK)
  const studio = await new Studio(await launch(dir)).ready()
  const { page, preview, timeline } = studio
  const canvas = preview.game.locator('canvas')
  const picture = () => canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL())
  const style = new Editor(page, 'look/style.json')

  await test.step('any tick has the headless hash, and one picture however it is reached', async () => {
    await timeline.runTour('walk.tour')
    await timeline.goTo(60)
    const headless = await gamewright(
      'sim',
      dir,
      '--tour',
      'walk.tour',
      '--record',
      join(dir, '.r'),
    )
    const then = await gamewright('sim', dir, '--replay', join(dir, '.r'), '--ticks', '60')
    expect(await timeline.stateHash()).toBe(then.stateHash)
    const first = await picture()
    await timeline.goTo(headless.ticks)
    await expect.poll(async () => (await picture()) === first).toBe(false)
    await timeline.goTo(60)
    await expect.poll(async () => (await picture()) === first).toBe(true)
  })

  await test.step("a click on Maud's pixels picks her, and rings her", async () => {
    const offset = await timeline.watch(`entity('maud').x - player.x`)
    const south = await timeline.watch(`entity('maud').z - player.z`)
    await expect(south).toHaveText(/\d/)
    const { width, height } = await preview.game.boundingBox()
    const pxOf = async (value, upM) =>
      ((Number(await value.innerText()) - upM) * height) / VIEW_HEIGHT_M
    const position = {
      x: width / 2 + (await pxOf(offset, 0)),
      y: height / 2 + (await pxOf(south, 0.7)),
    }
    expect(await countOf(canvas, SELECTED)).toBe(0)
    await preview.game.click({ position })
    await expect(new Inspector(page).subject).toHaveValue('maud')
    await expect.poll(() => countOf(canvas, SELECTED)).toBeGreaterThan(10)
  })

  await test.step('a change of colour shows at once, and simulates nothing', async () => {
    const hash = await timeline.stateHash()
    await studio.open('look/style.json')
    await studio.rebuilding(() => style.replace(GRASS, PURPLE))
    await expect.poll(() => countOf(canvas, PURPLE)).toBeGreaterThan(1000)
    expect(await timeline.stateHash()).toBe(hash)
    await studio.rebuilding(() => studio.app.menu('Edit', 'Undo'))
    await expect.poll(() => countOf(canvas, PURPLE)).toBe(0)
  })

  await test.step('a change of speed replays the run, beside a ghost of the old one', async () => {
    const before = await countOf(canvas, GHOST, 12)
    await studio.open('tuning.json')
    await new Editor(page, 'tuning.json').replace('"value": 4', '"value": 2')
    await expect(timeline.comparison).toContainText('First differs at tick')
    await expect(timeline.tick).toHaveValue('60')
    await expect.poll(() => countOf(canvas, GHOST, 12)).toBeGreaterThan(before + 20)
  })

  await test.step('a Model is shown as its sprite', async () => {
    await studio.showPanel('Document')
    await studio.open('model.elder')
    const turntable = page.getByRole('slider', { name: 'Turn model.elder' }).locator('canvas')
    await expect.poll(() => countOf(turntable, SHAWL, 20)).toBeGreaterThan(20)
  })
})

test('the preview goes from flat to 3D and back, and still takes clicks @slow', async ({
  launch,
  samplePack,
}) => {
  const dir = await samplePack('larkmead')
  const studio = await new Studio(await launch(dir)).ready()
  const { preview, timeline } = studio
  const canvas = preview.game.locator('canvas')
  const isFlat = () =>
    canvas.evaluate((element: HTMLCanvasElement) => !element.getContext('webgl2'))
  const swap = async (file: string, from: string, to: string) =>
    writeFile(join(dir, file), (await readFile(join(dir, file), 'utf8')).replace(from, to))

  await expect.poll(isFlat).toBe(true)
  await swap('look/style.json', 'flat_2d', 'lit_ortho3d')
  await swap('look/camera.json', 'topdown2d', 'ortho3d')
  await expect.poll(isFlat).toBe(false)
  await swap('look/style.json', 'lit_ortho3d', 'flat_2d')
  await swap('look/camera.json', 'ortho3d', 'topdown2d')
  await expect.poll(isFlat).toBe(true)

  const x = await timeline.watch('player.x')
  await preview.play.click()
  const { width, height } = await preview.game.boundingBox()
  await expect(x).toHaveText(/\d/)
  const startX = await x.innerText()
  await preview.game.click({ position: { x: width * 0.3, y: height * 0.55 } })
  await expect(x).not.toHaveText(startX)
})

test('a flat export holds no 3D renderer, and judges its shots by their pixels @no-studio', async ({
  page,
  folder,
  serve,
}) => {
  const web = join(folder, 'web')
  await gamewright('export', join(ROOT, 'samples/larkmead'), '--out', web)
  const scripts = (await readdir(web, { recursive: true })).filter((path) => path.endsWith('.js'))
  const code = (await Promise.all(scripts.map((path) => readFile(join(web, path), 'utf8')))).join()
  expect(
    ['putImageData', 'WebGLRenderer', 'gl_Position'].map((word) => code.includes(word)),
  ).toEqual([true, false, false])

  await page.setViewportSize({ width: 768, height: 432 })
  await page.goto(`${await serve(web)}?qa=1&paused`)
  await page.getByRole('application').waitFor()
  const problemsOf = (text: string) =>
    page.evaluate(async (tour) => (await window.gamewright.runTour(tour)).diagnostics, text)
  expect(await problemsOf('hour 12\ngoto place:square\nshot square with player,maud')).toEqual([])
  expect(await countOf(page.locator('canvas'), GRASS, 0)).toBeGreaterThan(10_000)
  expect(await problemsOf('shot lane with harbour_lamp')).toMatchObject([
    { message: expect.stringContaining('out of frame') },
  ])
})
