import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import envPaths from 'env-paths'

/** The author's own folders, outside any pack. */
export interface Home {
  /** Settings, recent packs, unsaved text, local history and deleted files. */
  readonly data: string
  /** Where new packs and copies of samples go. */
  readonly packs: string
}

export const homeIn = (dir: string): Home => ({
  data: resolve(dir, 'data'),
  packs: resolve(dir, 'packs'),
})

export function findHome(): Home {
  const chosen = process.env.GAMEWRIGHT_HOME
  if (chosen) return homeIn(chosen)
  const documents = join(homedir(), 'Documents')
  return {
    data: envPaths('gamewright', { suffix: '' }).data,
    packs: join(existsSync(documents) ? documents : homedir(), 'Gamewright'),
  }
}
