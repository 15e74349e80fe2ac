import { expect, test } from './harness'
import { exportCountingGame, NAME } from './harness/counting-game'
import { Game } from './pages/game'

test.use({ viewport: { width: 640, height: 480 } })

test('a player rebinds keys and buttons, and sets volume and fullscreen @no-studio', async ({
  page,
  folder,
  serve,
}) => {
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0], buttons: [] }
    navigator.getGamepads = () => [window.pad]
    navigator.keyboard.getLayoutMap = async () => new Map([['KeyQ', 'a']])
    window.gains = []
    window.GainNode = class extends GainNode {
      constructor(...args) {
        super(...args)
        window.gains.push(this.gain)
      }
    }
  })
  const pushPad = (...indexes) =>
    page.evaluate(async (all) => {
      for (const pushed of all.flatMap((index) => [index, -1])) {
        window.pad.buttons = Array.from({ length: 16 }, (_, index) => ({
          pressed: index === pushed,
        }))
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)
      }
    }, indexes)
  const [A, B, Y, SELECT, DOWN] = [0, 1, 3, 8, 13]
  const address = await serve((await exportCountingGame(folder)).web)
  const game = await new Game(page).open(address)
  const hint = page.getByRole('button', { name: /Used/ })
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await game.choose('Begin')
  await expect(hint).toHaveText('EUsed 0')

  await test.step('by keys alone, while the game waits', async () => {
    await press('KeyO')
    const { tick } = await game.state()
    await press('ArrowDown', 'Enter', 'Enter', 'KeyT')
    await expect(game.said).toHaveText(`“${NAME}” is now on E.`)
    await press('Enter', 'Escape', 'Enter', 'KeyQ', 'Escape', 'ArrowDown', 'ArrowLeft')
    await game.dialog.getByRole('button', { name: 'Less' }).click()
    await expect(game.choice('Volume')).toContainText('80%')
    await game.choose('Fullscreen')
    await expect(game.choice('Fullscreen')).toContainText('On')
    await game.choose('Fullscreen')
    await expect(game.choice('Fullscreen')).toContainText('Off')
    expect((await game.state()).tick).toBe(tick)
    await press('Escape', 'KeyT', 'KeyQ')
    await expect(hint).toHaveText('AUsed 1')
  })

  await test.step('by pad alone, whose last press does not reach the game', async () => {
    await pushPad(SELECT, DOWN, A, A, Y, B, B)
    await expect(hint).toHaveText('YUsed 1')
    await pushPad(Y)
    await expect(hint).toHaveText('YUsed 2')
  })

  await test.step('the choices outlast the page', async () => {
    await game.options('Saves', 'Slot 2', 'Save here')
    await expect(game.said).toHaveText('Saved.')
    await (await game.open(address)).choose('Begin')
    await expect(hint).toHaveText('AUsed 0')
    expect(await page.evaluate(() => window.gains[0].value)).toBeCloseTo(0.8 ** 2)
    await game.options('Controls', 'Reset the controls')
    await press('Escape', 'Escape')
    await expect(hint).toHaveText('EUsed 0')
  })

  await test.step('a hidden tab pauses the game, and lets go of its keys', async () => {
    await page.keyboard.down('KeyD')
    await expect.poll(() => game.look("held('move_right')")).toBe(true)
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true })
      document.dispatchEvent(new Event('visibilitychange'))
    })
    expect((await game.state()).phase).toBe('paused')
    await game.choose('Resume')
    await expect.poll(() => game.look("held('move_right')")).toBe(false)
  })
})

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } })

  test('two thumbs play at once, and every text stays text @no-studio', async ({
    page,
    folder,
    serve,
  }) => {
    const game = await new Game(page).open(await serve((await exportCountingGame(folder)).web))
    const button = (name) => page.getByRole('button', { name, exact: true })
    const shows = async (times) => {
      await expect(page.getByText(NAME, { exact: true })).toHaveCount(times)
      await expect(page.locator('b b, p b, h1 b, h2 b, small b, [data-touch] b')).toHaveCount(0)
    }
    const screen = await page.context().newCDPSession(page)
    const touch = (type, ...touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints })
    const on = async (id, locator, across = 0.5) => {
      const { x, y, width, height } = await locator.boundingBox()
      return { id, x: x + width * across, y: y + height / 2 }
    }
    await expect(page).toHaveTitle(NAME)
    await shows(1)
    await game.choice('Begin').tap()

    const from = await game.look('player.pos')
    const left = await on(1, page.getByLabel('Stick'), 0.9)
    await touch('touchStart', left)
    await touch('touchStart', left, await on(2, button('Use')))
    await expect.poll(() => game.look("held('use') and held('move_right')")).toBe(true)
    await expect.poll(() => game.look('player.pos')).not.toEqual(from)
    await touch('touchEnd')
    await expect.poll(() => game.look("held('use') or held('move_right')")).toBe(false)
    await expect(page.getByRole('button', { name: /Used/ })).toHaveText('UseUsed 1')
    expect((await game.state()).sounding).toBe(true)

    await button(NAME).tap()
    await shows(3)
    await button('Pause').tap()
    await expect(page.getByLabel('Stick')).toBeHidden()
    await shows(5)
    await expect(button('Options')).toBeHidden()
    await game.choice('Settings').tap()
    await game.choice('Saves').tap()
    await expect(game.choice('Camp')).toBeVisible()
    await button('Back').tap()
    await game.choice('Controls').tap()
    await shows(6)
  })
})

test('a lost WebGL context is said, and the picture comes back @no-studio @slow', async ({
  page,
  folder,
  serve,
}) => {
  const style = { kind: 'Style', id: 'style.a', profile: 'lit_ortho3d' }
  const { web } = await exportCountingGame(folder, { flow: {} }, [style])
  const game = await new Game(page).open(await serve(web), 'qa=1&paused')
  const lose = (restores) =>
    page.evaluate(async (isGivenBack) => {
      const canvas = document.querySelector('canvas')
      const switches = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
      switches.loseContext()
      await new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve))
      await new Promise(requestAnimationFrame)
      const { shadowRoot } = document.querySelector('[role=application]').lastElementChild
      const said = shadowRoot.querySelector('[role=alert]').textContent
      if (isGivenBack) setTimeout(() => switches.restoreContext())
      return said
    }, restores)
  const before = await page.screenshot()
  for (const restores of [true, false]) {
    expect(await lose(restores)).toContain('taken the picture away')
    await expect(page.getByRole('alert')).toBeHidden()
    expect((await page.screenshot()).equals(before)).toBe(true)
  }
  await page.evaluate(() => window.gamewright.play())
  await expect.poll(() => game.look('game.tick')).toBeGreaterThan(0)
})
