import { join } from 'node:path'
import { app, BrowserWindow, Menu } from 'electron'
import { installed } from '../services/installation'
import { findHome } from '../services/packs/home'
import { declareScheme, serveRenderer } from './app-protocol'
import { bookmarkIn, OPENED_LINE } from './handshake'
import { lockDown } from './lock-down'
import { openStudioWindow } from './studio-window'

const home = findHome()
const unfinished = new Set<Promise<unknown>>()

function finish(work: Promise<void>): void {
  const ended = work.catch(console.error).finally(() => unfinished.delete(ended))
  unfinished.add(ended)
}

async function open(argv: readonly string[], cwd = process.cwd()): Promise<void> {
  await app.whenReady()
  await openStudioWindow(home, bookmarkIn(argv, cwd), finish)
}

async function start(): Promise<void> {
  declareScheme()
  // Until the page sends its own, no menu is better than Electron's.
  Menu.setApplicationMenu(null)
  app.on('second-instance', (_, argv, cwd) => void open(argv, cwd).catch(console.error))
  // macOS names a file by this event, and that of the launch comes before the app is ready.
  const atLaunch = [...process.argv]
  app.on('open-file', (event, file) => {
    event.preventDefault()
    if (app.isReady()) open([file]).catch(console.error)
    else atLaunch.push(file)
  })
  app.on('window-all-closed', () => process.platform === 'darwin' || app.quit())
  app.on('will-quit', (event) => {
    if (unfinished.size === 0) return
    // The last keystrokes may still be on their way to the disk.
    event.preventDefault()
    void Promise.all(unfinished).then(() => app.exit())
  })
  await app.whenReady()
  lockDown()
  serveRenderer(installed.renderer)
  await open(atLaunch)
  app.on(
    'activate',
    () => BrowserWindow.getAllWindows().length || void open([]).catch(console.error),
  )
  console.log(OPENED_LINE)
}

app.setName('Gamewright')
app.setPath('userData', join(home.data, 'desktop'))
if (app.requestSingleInstanceLock()) {
  start().catch((error: unknown) => {
    console.error(`The studio could not open. ${String(error)}`)
    app.exit(1)
  })
} else {
  app.quit()
}
