import { basename, join } from 'node:path'
import type { RecentPack } from './contract'
import { isPack } from './folders'
import type { Home } from './home'
import { readStored, updateStored } from './stored'

const MOST_RECENT = 12

export class RecentPacks {
  private readonly file: string

  constructor(home: Home) {
    this.file = join(home.data, 'recent.json')
  }

  /** A pack on a drive that is unplugged is left out, and not forgotten. */
  async list(): Promise<RecentPack[]> {
    return ((await readStored<RecentPack[]>(this.file)) ?? []).filter(({ dir }) => isPack(dir))
  }

  add(dir: string): Promise<void> {
    return this.replace(dir, [{ dir, name: basename(dir), openedAt: Date.now() }])
  }

  forget(dir: string): Promise<void> {
    return this.replace(dir, [])
  }

  private replace(dir: string, first: RecentPack[]): Promise<void> {
    return updateStored<RecentPack[]>(this.file, (packs = []) =>
      [...first, ...packs.filter((pack) => pack.dir !== dir)].slice(0, MOST_RECENT),
    )
  }
}
