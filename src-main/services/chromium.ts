import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The first has no windows of its own to draw, and so costs the least. */
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
]

const MAC_APPS = ['Google Chrome', 'Chromium'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
)

/** An installed Chromium or Chrome: the one that `GAMEWRIGHT_CHROMIUM` names, or else the first found. */
export function findChromium(env = process.env): string | undefined {
  if (env.GAMEWRIGHT_CHROMIUM) return env.GAMEWRIGHT_CHROMIUM
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean)
  const onPath = COMMANDS.flatMap((command) => folders.map((dir) => join(dir, command)))
  const onWindows = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((dir) =>
    dir ? [join(dir, 'Google/Chrome/Application/chrome.exe')] : [],
  )
  return [...onPath, ...MAC_APPS, ...onWindows].find((path) => existsSync(path))
}

/** WebGL in software, so that no GPU is needed and pictures are the same everywhere. */
export const SOFTWARE_WEBGL = [
  '--disable-gpu',
  '--enable-unsafe-swiftshader',
  // An edge that is painted again in part can round otherwise than one that is painted whole.
  '--disable-partial-raster',
]
