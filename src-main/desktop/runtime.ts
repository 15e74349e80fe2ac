import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

/** Loading the `electron` package starts a download, so it is only ever looked at. */
function packageFolder(root: string): string | undefined {
  try {
    return dirname(createRequire(join(root, 'package.json')).resolve('electron/package.json'))
  } catch {
    return undefined
  }
}

export const hasDisplay = (env: NodeJS.ProcessEnv = process.env): boolean =>
  process.platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY)

/** Electron's executable, if it is on this machine already. */
export function findRuntime(root: string, env = process.env): string | undefined {
  const folder = packageFolder(root)
  const note = folder && join(folder, 'path.txt')
  const name = note && existsSync(note) ? readFileSync(note, 'utf8') : 'electron'
  const dist = env.ELECTRON_OVERRIDE_DIST_PATH ?? (folder && join(folder, 'dist'))
  return dist && existsSync(join(dist, name)) ? join(dist, name) : undefined
}

const DOWNLOAD_LIMIT_MS = 10 * 60_000

/** As `findRuntime`, but it tries Electron's own download first if need be, though never in CI. */
export function obtainRuntime(root: string, say: (line: string) => void): string | undefined {
  const found = findRuntime(root)
  const folder = packageFolder(root)
  if (found || !folder || process.env.CI) return found
  say('Fetching the Electron runtime, which is needed only once.')
  spawnSync(process.execPath, [join(folder, 'install.js')], { timeout: DOWNLOAD_LIMIT_MS })
  return findRuntime(root)
}

/** Chromium will not start as root with its sandbox on. For anyone else it stays on. */
export const sandboxSwitches = (): string[] => (process.getuid?.() === 0 ? ['--no-sandbox'] : [])
