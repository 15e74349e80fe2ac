import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Bookmark } from '../services/packs/pack-service'

const SWITCHES = { dir: '--pack=', replay: '--replay=' } as const

/** What to open, as the desktop app's arguments, and back. */
export const switchesFor = (bookmark: Bookmark): string[] =>
  (['dir', 'replay'] as const).flatMap((name) =>
    bookmark[name] ? SWITCHES[name] + bookmark[name] : [],
  )

/** A file manager names a replay by itself, with a path or a `file:` URL. */
export function bookmarkIn(argv: readonly string[], cwd: string): Bookmark {
  const valueOf = (name: string) => argv.find((arg) => arg.startsWith(name))?.slice(name.length)
  const file = valueOf(SWITCHES.replay) ?? argv.find((arg) => /^[^-].*\.replay$/i.test(arg))
  const replay = file?.startsWith('file:') ? fileURLToPath(file) : file && resolve(cwd, file)
  return { dir: valueOf(SWITCHES.dir), replay }
}

/** What the desktop app prints once its first window is up, for the launcher to see. */
export const OPENED_LINE = 'The studio is open.'
