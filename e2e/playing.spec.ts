import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, gamewright, ROOT, test } from './harness'

const TIDELINE = join(ROOT, 'samples/tideline')
const NAME = '</script><img src=x onerror=alert(1)><b>'

const look = (page, src) => page.evaluate((text) => window.gamewright.look(text), src)
const state = (page) => page.evaluate(() => window.gamewright.state())
const step = (page, count = 1) => page.evaluate((n) => window.gamewright.step(n), count)

async function open(page, address, query) {
  await page.goto(`${address}?${query}`)
  await page.getByRole('application').waitFor()
}

async function exported(pack, folder, serve) {
  await gamewright('export', pack, '--out', join(folder, 'web'))
  return serve(join(folder, 'web'))
}

/** A game with screens and sound but no world, so that its frames cost nothing to draw. */
async function counterGame(folder, ...more) {
  const count = (action) => ({
    id: action,
    on: 'input.pressed',
    where: `event.action == '${action}'`,
    do:
      action === 'use'
        ? [{ action: 'add_var', var: 'uses', value: 1 }]
        : [{ action: 'emit', event: 'again' }],
  })
  const button = (id, text, type) => ({ id, widget: { type: 'button', text, effect: { type } } })
  const documents = [
    {
      kind: 'InputMap',
      id: 'input.all',
      actions: [
        { id: 'use', keys: ['KeyE'], pad: ['a'] },
        { id: 'confirm', keys: ['KeyE'], pad: ['a'] },
        { id: 'move_down', keys: ['KeyS'] },
        { id: 'pause', keys: ['Escape'], pad: ['start'] },
        { id: 'spin', keys: ['KeyX'] },
      ],
    },
    { kind: 'Stats', id: 'stats.all', vars: [{ id: 'uses', default: 0 }] },
    {
      kind: 'RuleSet',
      id: 'rules.all',
      events: [{ id: 'again' }],
      rules: [
        count('use'),
        count('spin'),
        { id: 'again', on: 'again', do: [{ action: 'emit', event: 'again' }] },
      ],
    },
    { kind: 'Sound', id: 'snd.tick', builder: 'synth.sfx', params: { decaySec: 0.5 } },
    { kind: 'Soundscape', id: 'scape.all', menus: { choose: 'snd.tick' } },
    { kind: 'Screen', id: 'ui.title', widgets: [button('start', NAME, 'start')] },
    {
      kind: 'Screen',
      id: 'ui.hud',
      widgets: [{ id: 'use', widget: { type: 'hint', action: 'use', text: 'Used {var.uses}' } }],
    },
    {
      kind: 'Screen',
      id: 'ui.pause',
      frame: 'slate',
      heading: NAME,
      widgets: [button('resume', 'Resume', 'close'), button('quit', 'Quit', 'quit')],
    },
  ]
  const manifest = {
    kind: 'GameManifest',
    id: 'game.counter',
    name: NAME,
    template: { id: 'tpl.logic' },
    kits: ['kit.synth'],
    flow: { title: 'ui.title', hud: 'ui.hud', pause: 'ui.pause' },
  }
  const pack = join(folder, 'counter')
  await mkdir(pack)
  await writeFile(join(pack, 'game.json'), JSON.stringify(manifest))
  await writeFile(join(pack, 'all.json'), JSON.stringify([...documents, ...more]))
  return pack
}

test.use({ viewport: { width: 480, height: 300 } })

test('Tideline is played with keys and clicks @no-studio', async ({ page, folder, serve }) => {
  const press = async (key) => {
    await page.keyboard.press(key)
    await step(page)
  }
  const wood = () => look(page, "holds(player, 'item.driftwood')")
  await open(page, await exported(TIDELINE, folder, serve), 'qa=1&paused')

  await test.step('the title starts the game', async () => {
    await expect(page.getByRole('heading', { name: 'Tideline' })).toBeVisible()
    await press('Enter')
    await expect(page.getByRole('meter', { name: 'health' })).toBeVisible()
  })

  await test.step('a key walks up the screen, and a click walks back', async () => {
    const from = await look(page, 'player.pos')
    await page.keyboard.down('KeyW')
    await step(page, 30)
    await page.keyboard.up('KeyW')
    const to = await look(page, 'player.pos')
    expect(to.x - from.x + to.z - from.z).toBeLessThan(-1)
    await step(page, 30)
    await page.mouse.click(240, 190)
    await step(page, 90)
    const back = await look(page, 'player.pos')
    expect(back.x - to.x + back.z - to.z).toBeGreaterThan(1)
  })

  await test.step('the use key gathers', async () => {
    const tour = "gather driftwood until (can_make('rcp.campfire'))\ngoto prop:driftwood"
    expect(
      (await page.evaluate((text) => window.gamewright.runTour(text), tour)).diagnostics,
    ).toEqual([])
    const before = await wood()
    await expect(page.getByRole('button', { name: /driftwood/i })).toContainText('E')
    await press('KeyE')
    await step(page, 180)
    expect(await wood()).toBeGreaterThan(before)
  })

  await test.step('the slate builds a fire by pointer', async () => {
    await press('KeyI')
    await page.getByRole('dialog').getByRole('button', { name: /^Make/ }).click()
    await step(page)
    await page.getByRole('button', { name: /^Campfire/ }).click()
    await step(page, 600)
    expect(await look(page, "count('fire')")).toBe(1)
    await expect(page.getByRole('dialog')).toBeHidden()
  })
})

test('the frame loop takes keys, focus and a gamepad, and sounds after a gesture @no-studio', async ({
  page,
  folder,
  serve,
}) => {
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0], buttons: [] }
    navigator.getGamepads = () => [window.pad]
    window.started = []
    window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
      start() {
        window.started.push(this.buffer.duration)
        super.start()
      }
    }
  })
  const onPad = (button, axes = [0, 0]) =>
    page.evaluate((pad) => (window.pad = pad), {
      axes,
      buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: index === button })),
    })
  await open(page, await exported(await counterGame(folder), folder, serve), 'qa=1')

  await expect(page.getByRole('button')).toHaveText([NAME, 'OOptions'])
  expect((await state(page)).sounding).toBe(false)
  await page.keyboard.press('KeyE')
  await expect(page.getByRole('button')).toHaveText(['EUsed 0'])
  await expect.poll(async () => (await state(page)).sounding).toBe(true)
  expect(await page.evaluate(() => window.started)).toEqual([expect.closeTo(0.503)])

  await page.keyboard.press('KeyE')
  await expect(page.getByRole('button')).toHaveText(['EUsed 1'])
  await page.keyboard.down('KeyS')
  await expect.poll(() => look(page, "held('move_down')")).toBe(true)
  await page.getByRole('application').blur()
  await expect.poll(() => look(page, "held('move_down')")).toBe(false)

  await onPad(0)
  await expect(page.getByRole('button')).toHaveText(['AUsed 2'])
  await onPad(9)
  await expect(page.getByRole('heading')).toHaveText([NAME])
  await onPad(-1, [0, 1])
  await expect(page.getByRole('button', { name: 'Quit' })).toHaveAttribute('aria-current', 'true')
  await onPad(0)
  await expect.poll(() => state(page)).toMatchObject({ phase: 'title', tick: 0 })
})

test('a game that cannot go on says why @no-studio', async ({ page, folder, serve }) => {
  const address = await exported(await counterGame(folder), folder, serve)
  await open(page, address, '')
  expect(await page.evaluate(() => 'gamewright' in window)).toBe(false)
  await page.getByRole('button', { name: NAME }).click()
  await expect(page.getByRole('button')).toHaveText(['EUsed 0'])
  await page.keyboard.press('KeyX')
  await expect(page.getByRole('alert')).toContainText(['64'])
})

test('a browser with no WebGL is told so @no-studio', async ({ page, folder, serve }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null))
  const pack = await counterGame(folder, { kind: 'Style', id: 'style.a', profile: 'lit_ortho3d' })
  await open(page, await exported(pack, folder, serve), '')
  await expect(page.getByRole('alert')).toContainText(['WebGL'])
})
