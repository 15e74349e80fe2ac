import { join } from 'node:path'
import { type BrowserWindow, type Rectangle, screen } from 'electron'
import type { Home } from '../services/packs/home'
import { readStored, writeStored } from '../services/packs/stored'

interface Placement {
  readonly bounds: Partial<Rectangle>
  readonly maximized: boolean
}

const fileOf = (home: Home) => join(home.data, 'window.json')

/** Where the last window was, if that is still on a screen. */
export async function lastPlacement(home: Home): Promise<Placement> {
  const last = await readStored<Placement & { bounds: Rectangle }>(fileOf(home))
  if (last && overlap(last.bounds, screen.getDisplayMatching(last.bounds).workArea)) return last
  const { width, height } = screen.getPrimaryDisplay().workAreaSize
  return {
    bounds: { width: Math.min(width, 1560), height: Math.min(height, 960) },
    maximized: false,
  }
}

export const keepPlacement = (home: Home, window: BrowserWindow): Promise<void> =>
  writeStored(fileOf(home), { bounds: window.getNormalBounds(), maximized: window.isMaximized() })

const overlap = (a: Rectangle, b: Rectangle) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
