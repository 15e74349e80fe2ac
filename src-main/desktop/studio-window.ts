import { BrowserWindow, type IpcMainEvent, nativeTheme, shell } from 'electron'
import { spawnBuildWorker } from '../services/build/spawn'
import { installed } from '../services/installation'
import type { Home } from '../services/packs/home'
import type { Bookmark } from '../services/packs/pack-service'
import { IPC_CHANNEL, IPC_HELLO } from '../services/rpc/bridge'
import { serve } from '../services/rpc/server'
import type { Channel } from '../services/rpc/wire'
import { createServices } from '../services/services'
import { isOurPage, PAGE_URL } from './app-protocol'
import icon from './icon.png?asset'
import { keepPlacement, lastPlacement } from './window-bounds'
import { createWindowService } from './window-service'

/** Takes work that must end before the app may quit. */
export type Finish = (work: Promise<void>) => void

export async function openStudioWindow(home: Home, bookmark: Bookmark, finish: Finish) {
  const { bounds, maximized } = await lastPlacement(home)
  const window = new BrowserWindow({
    ...bounds,
    minWidth: 720,
    minHeight: 480,
    title: 'Gamewright',
    icon,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#16181d' : '#ffffff',
    webPreferences: {
      preload: installed.preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // It would fetch its dictionaries from the network.
      spellcheck: false,
    },
  })
  if (maximized) window.maximize()
  serveEachPage(window, home, bookmark, finish)
  window.on('close', () => finish(keepPlacement(home, window)))
  reloadAfterCrash(window)
  await window.loadURL(PAGE_URL)
}

/** Each load of the page gets services of its own, and resumes the pack that the last one had. */
function serveEachPage(window: BrowserWindow, home: Home, bookmark: Bookmark, finish: Finish) {
  const { webContents } = window
  let receive: ((message: unknown) => void) | undefined
  let dispose: (() => Promise<void>) | undefined

  const isTrusted = ({ senderFrame }: IpcMainEvent) =>
    senderFrame === webContents.mainFrame && isOurPage(senderFrame.url)
  const channel: Channel = {
    post(message) {
      if (!webContents.isDestroyed()) webContents.send(IPC_CHANNEL, message)
    },
    on: (listener) => (receive = listener),
  }
  const hangUp = () => {
    if (dispose) finish(dispose())
    dispose = receive = undefined
  }

  webContents.ipc.on(IPC_HELLO, (event) => {
    if (!isTrusted(event)) return
    hangUp()
    dispose = serve(channel, (emit) => {
      const native = createWindowService(window, emit, home.packs)
      const common = createServices(emit, {
        home,
        bookmark,
        installation: installed,
        spawnBuildWorker,
        openAddress: (address) => shell.openExternal(address),
      })
      return {
        services: Object.assign(common.services, { window: native.service }),
        dispose() {
          native.dispose()
          return common.dispose()
        },
      }
    })
  })
  webContents.ipc.on(IPC_CHANNEL, (event, message) => {
    if (isTrusted(event)) receive?.(message)
  })
  window.on('closed', hangUp)
}

const CRASH_LOOP_MS = 10_000

/** The unsaved text comes back with the page. A page that dies as it loads is left for the author. */
function reloadAfterCrash({ webContents }: BrowserWindow): void {
  let lastAt = -Infinity
  webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit' || Date.now() - lastAt < CRASH_LOOP_MS) return
    lastAt = Date.now()
    setImmediate(() => webContents.isDestroyed() || webContents.reload())
  })
}
