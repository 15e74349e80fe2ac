import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, gamewright, ROOT, test } from './harness'
import { tallyGl } from './pages/gl-tally'
import { Studio } from './pages/studio'

/** Plays a tour, and gives each shot's pixels and mean colour, with the tally at its shutter. */
const shotsOf = (page, text) =>
  page.evaluate(async (tour) => {
    const shots = {}
    const canvas = document.querySelector('canvas')
    await window.gamewright.playTour({ file: 'a.tour', text: tour }, async (name) => {
      const { width, height } = canvas
      const copy = new OffscreenCanvas(width, height).getContext('2d')
      copy.drawImage(canvas, 0, 0)
      const { data } = copy.getImageData(0, 0, width, height)
      const mean = (channel) =>
        data.reduce((sum, value, at) => (at % 4 === channel ? sum + value : sum), 0) /
        width /
        height
      const { shaders, held } = window.gl
      const pixels = canvas.toDataURL()
      shots[name] = { pixels, red: mean(0), blue: mean(2), shaders, held: held.size }
    })
    return shots
  }, text)

test('Tideline is drawn exactly, cheaply and by the hour @no-studio', async ({
  page,
  folder,
  serve,
}) => {
  await gamewright('export', join(ROOT, 'samples/tideline'), '--out', join(folder, 'web'))
  await page.setViewportSize({ width: 480, height: 270 })
  await page.addInitScript(tallyGl)
  await page.goto(`${await serve(join(folder, 'web'))}?qa=1&paused`)
  await page.getByRole('application').waitFor()

  const walk = 'hold move_up\nwait 0.5\nshot early\nwait 0.5\nshot day'
  const { early, day } = await shotsOf(page, walk)
  const { night, lamp } = await shotsOf(
    page,
    'at place:tarn\nhour 23\nwait 0.1\nshot night\ntoggle lamp\nshot lamp',
  )
  const again = await shotsOf(page, walk.replace('shot early', ''))

  expect(early.pixels === day.pixels, 'two ticks look the same').toBe(false)
  expect(again.day.pixels === day.pixels, 'a tick looks the same whatever came before').toBe(true)
  expect(night.red).toBeLessThan(day.red / 3)
  expect(night.blue).toBeGreaterThan(1.5 * night.red)
  expect(lamp.red).toBeGreaterThan(1.2 * night.red)
  expect(again.day.held, 'what WebGL holds, after a trip across the island').toBeLessThanOrEqual(
    day.held,
  )
  expect(again.day.shaders, "shaders compiled, lamplight's among them").toBe(early.shaders)

  const draws = await page.evaluate(async () => {
    const frame = () => new Promise((drawn) => requestAnimationFrame(drawn))
    await frame()
    window.gl.draws = 0
    window.gamewright.step(1)
    while (window.gl.draws === 0) await frame()
    return window.gl.draws
  })
  expect(draws).toBeLessThanOrEqual(60)

  // The tests draw in software, so play is drawn small at once, and a pause in full again.
  const drawnWidth = () => page.evaluate(() => document.querySelector('canvas').width)
  await page.evaluate(() => window.gamewright.play())
  await page.setViewportSize({ width: 800, height: 450 })
  await expect.poll(async () => [640, 544, 448].includes(await drawnWidth())).toBe(true)
  await page.evaluate(() => window.gamewright.pause())
  await expect.poll(drawnWidth).toBe(800)
})

test('a Model turns and poses beside its text, and edits leak nothing', async ({
  launch,
  folder,
}) => {
  const write = (name, document) => writeFile(join(folder, name), JSON.stringify(document, null, 2))
  const post = (sides) => ({
    kind: 'Model',
    id: 'model.post',
    builder: 'mesh.parts',
    palette: [{ slot: 'red', color: '#cc3322' }],
    budget: { tris: 20 },
    params: {
      joints: [{ id: 'foot' }],
      parts: [
        {
          id: 'post',
          shape: 'lathe',
          color: 'red',
          joint: 'foot',
          sides,
          ringsM: [
            [0.2, 0],
            [0.2, 2],
          ],
        },
      ],
      poses: [
        { pose: 'idle', keys: [{}] },
        { pose: 'down', keys: [{ bends: [{ joint: 'foot', turnDeg: [0, 0, 80] }] }] },
      ],
    },
  })
  await write('game.json', {
    kind: 'GameManifest',
    id: 'game.a',
    template: { id: 'tpl.logic' },
    kits: ['kit.actors'],
  })
  await write('style.json', { kind: 'Style', id: 'style.a', profile: 'lit_ortho3d' })
  await write('post.json', post(4))
  const studio = await new Studio(await launch(folder)).ready()
  const { page } = studio
  await page.evaluate(tallyGl)
  await studio.showPanel('Document')
  await studio.open('model.post')

  const budget = page.getByRole('status', { name: 'Budget' })
  const turntable = page.getByRole('slider', { name: 'Turn model.post' })
  const drawnAfter = async (change) => {
    const draws = await page.evaluate(() => window.gl.draws)
    await change()
    await page.waitForFunction((before) => window.gl.draws > before, draws)
    return turntable.screenshot()
  }
  await expect(budget).toContainText('12 of 20 triangles')
  const upright = await drawnAfter(() => turntable.press('ArrowLeft'))
  await expect(turntable).toHaveAttribute('aria-valuenow', '30')
  const fallen = await drawnAfter(() =>
    page.getByRole('combobox', { name: 'Pose' }).selectOption('down'),
  )
  expect(fallen.equals(upright)).toBe(false)

  const held = () => page.evaluate(() => window.gl.held.size)
  const before = await held()
  await drawnAfter(() => write('post.json', post(8)))
  await expect(budget).toContainText('28 of 20 triangles: over budget')
  expect(await held()).toBe(before)

  await page.evaluate(
    () => (window.turntable = document.querySelector('.turntable canvas').getContext('webgl2')),
  )
  await studio.open('style.a')
  await page.waitForFunction(() => window.turntable.isContextLost())
})
