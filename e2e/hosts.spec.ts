import { expect, test } from './harness'
import { serving } from './harness/command-line'
import { Studio } from './pages/studio'

test('the page has no Node, runs no script but its own, and asks nothing of other hosts', async ({
  launch,
  pageErrors,
}) => {
  pageErrors.allow(/Content Security Policy/)
  const { page } = await launch()
  await expect(page.getByRole('heading', { name: 'Gamewright' })).toBeVisible()
  expect(
    await page.evaluate(() => ['require', 'process'].filter((name) => name in window)),
  ).toEqual([])
  const refused = await page.evaluate(async () => {
    const breach = () =>
      new Promise((heard) =>
        document.addEventListener('securitypolicyviolation', heard, { once: true }),
      )
    const script = breach()
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = 1' }),
    )
    const first = await script
    const request = breach()
    await fetch('data:,elsewhere').catch(() => {})
    return [first.effectiveDirective, (await request).effectiveDirective, 'ran' in window]
  })
  expect(refused).toEqual(['script-src-elem', 'connect-src', false])
})

test('a desktop window is sandboxed, stays on its page, and picks folders natively', async ({
  launch,
  newPack,
  hostKind,
  folder,
  serve,
  pageErrors,
}) => {
  test.skip(hostKind !== 'electron', 'Only the desktop has a window of its own.')
  pageErrors.allow(/404/)
  const [app, pack, elsewhere] = await Promise.all([launch(), newPack(), serve(folder)])
  const { page, electron } = app
  const preferences = await electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  })
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')
  expect(await page.evaluate((url) => open(url), elsewhere)).toBeNull()
  expect(await page.evaluate(async () => (await fetch('/..%2f..%2fpackage.json')).status)).toBe(404)

  await electron.evaluate(({ dialog }, dir) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [dir] })
  }, pack)
  await app.menu('File', 'Open Pack')
  await page.getByRole('button', { name: 'Browse' }).click()
  await page.getByRole('button', { name: 'Open', exact: true }).click()
  await new Studio(app).ready()
  await expect(page).toHaveTitle(/^My game/)

  const wasStopped = await electron.evaluate(({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
    return new Promise((resolve) =>
      webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)),
    )
  }, elsewhere)
  expect(wasStopped).toBe(true)
})

test('with no display, the studio says so in one line and serves the sample @no-studio', async ({
  page,
  home,
}) => {
  test.skip(process.platform !== 'linux', 'Other systems always have a display.')
  const env = { GAMEWRIGHT_HOME: home, DISPLAY: '', WAYLAND_DISPLAY: '' }
  const { address, words, stop } = await serving(['studio', '--sample', 'tideline'], env)
  try {
    await expect
      .poll(() => words().trim().split('\n').sort())
      .toEqual([
        'There is no display, so the studio is served for a browser at this address.',
        address,
      ])
    await page.goto(address)
    await expect(page).toHaveTitle(/^Tideline/)
    await page.close()
  } finally {
    await stop()
  }
})
