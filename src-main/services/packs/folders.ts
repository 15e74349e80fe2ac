import { existsSync } from 'node:fs'
import { mkdir, readdir, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join, resolve, sep } from 'node:path'
import { isSkippedName } from '#engine/pack/files'
import { onDisk } from '../files/disk-failure'
import type { FolderListing, FolderService } from './contract'
import type { Home } from './home'

export const isPack = (dir: string): boolean => existsSync(join(dir, 'game.json'))

/** A path as an author types or pastes it: perhaps in quotes, or starting with `~`. */
export function typedPath(base: string, typed: string): string {
  const path = typed.trim().replace(/^"(.*)"$/, '$1')
  return /^~([\\/]|$)/.test(path) ? join(homedir(), path.slice(1)) : resolve(base, path)
}

async function listFolders(dir: string): Promise<FolderListing> {
  const folders = []
  const names = (await readdir(dir)).filter((name) => !isSkippedName(name))
  for (const name of names.sort(new Intl.Collator(undefined, { numeric: true }).compare)) {
    const child = join(dir, name)
    const found = await stat(child).catch(() => undefined)
    if (found?.isDirectory()) folders.push({ name, dir: child, isPack: isPack(child) })
  }
  return { dir, parent: dirname(dir) === dir ? undefined : dirname(dir), separator: sep, folders }
}

export const createFolderService = (home: Home): FolderService => ({
  list: (dir) =>
    onDisk(`open ${dir ?? home.packs}`, async () => {
      if (dir === undefined) await mkdir(home.packs, { recursive: true })
      return listFolders(typedPath(home.packs, dir ?? '.'))
    }),
})
