import type { Bookmark } from '../services/packs/pack-service'

const SWITCHES = { dir: '--pack=', replay: '--replay=' } as const

/** What to open, as the desktop app's arguments, and back. */
export const switchesFor = (bookmark: Bookmark): string[] =>
  (['dir', 'replay'] as const).flatMap((name) =>
    bookmark[name] ? SWITCHES[name] + bookmark[name] : [],
  )

export function bookmarkIn(argv: readonly string[]): Bookmark {
  const valueOf = (name: string) => argv.find((arg) => arg.startsWith(name))?.slice(name.length)
  return { dir: valueOf(SWITCHES.dir), replay: valueOf(SWITCHES.replay) }
}

/** What the desktop app prints once its first window is up, for the launcher to see. */
export const OPENED_LINE = 'The studio is open.'
