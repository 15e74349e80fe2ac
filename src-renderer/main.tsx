import './ui/theme.css'
import { required } from '#engine/base/invariant'
import { createRoot } from 'react-dom/client'
import { host } from './host'
import { App } from './shell/app'
import { listenForKeys } from './shell/commands/shortcuts'
import { serveNativeMenus } from './shell/commands/menus'
import { followBuilds } from './state/build'
import { notifyError } from './state/notices'
import { enterPack } from './state/pack-life'
import { loadSettings } from './state/settings'
import { followTheme } from './state/theme'

async function start(): Promise<void> {
  followBuilds()
  await loadSettings().catch(notifyError)
  followTheme()
  await host.packs.resume().then(enterPack).catch(notifyError)
  listenForKeys()
  if (host.window) serveNativeMenus(host.window)
  createRoot(required(document.getElementById('root') ?? undefined, 'root element')).render(<App />)
}

void start()
