import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { _electron, type ElectronApplication, expect } from '@playwright/test'
import { switchesFor } from '../../src-main/desktop/handshake'
import { findRuntime, sandboxSwitches } from '../../src-main/desktop/runtime'
import { type App, bareLabel, type Launch } from './app'
import { ROOT } from './command-line'

export interface DesktopApp extends App {
  readonly electron: ElectronApplication
}

/** Clicks an item of the first window's native menu, if it is there and enabled. */
const clickNative = (electron: ElectronApplication, labels: string[]) =>
  electron.evaluate(({ Menu }, wanted) => {
    let items = Menu.getApplicationMenu()?.items
    let item
    for (const label of wanted) {
      item = items?.find((each) => each.label.replace(/…$/, '').replace(/&(.)/g, '$1') === label)
      items = item?.submenu?.items
    }
    if (!item?.enabled) return false
    item.click()
    return true
  }, labels.map(bareLabel))

export async function launchInElectron(launch: Launch): Promise<DesktopApp> {
  const executablePath = findRuntime(ROOT)
  if (!executablePath) throw new Error('There is no Electron runtime: run `npm run test:electron`.')
  const args = [
    ROOT,
    ...sandboxSwitches(),
    ...switchesFor({ dir: launch.pack, replay: launch.replay }),
  ]
  const env = { ...process.env, GAMEWRIGHT_HOME: launch.home }
  const electron = await _electron.launch({ executablePath, args, env, colorScheme: 'dark' })
  const child = electron.process()
  const exited = once(child, 'exit')
  const page = await electron.firstWindow()
  launch.watch(page)
  await electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]?.setContentSize(1280, 800),
  )
  await page.emulateMedia({ reducedMotion: 'reduce' })
  page.setDefaultTimeout(60_000)

  return {
    host: 'electron',
    page,
    electron,
    // Playwright drives the main process through that inspector, so there always is one.
    inspector: launch.inspect
      ? await electron.evaluate(() => process.mainModule?.require('node:inspector').url())
      : undefined,
    menu: (...labels) =>
      expect
        .poll(() => clickNative(electron, labels), { message: `${labels.join(' > ')} is enabled` })
        .toBe(true),
    async secondWindow() {
      const opened = electron.waitForEvent('window')
      await once(spawn(executablePath, args, { env, stdio: 'ignore' }), 'exit')
      launch.watch(await opened)
      return opened
    },
    async quit() {
      if (child.exitCode === null && child.signalCode === null) await electron.close()
    },
    async crash() {
      child.kill('SIGKILL')
      await exited
    },
  }
}
