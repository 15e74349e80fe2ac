import { readdir, readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { Failure } from '#engine/base/failure'
import type { HistoryService, Version } from './contract'
import { unlessMissing } from './disk-failure'
import { stampOf } from './stamp'
import { writeWhole } from './write-whole'

export const VERSIONS_KEPT = 100

/** A version's file is named for when it was saved and for its stamp. */
const VERSION_ID = /^(\d{15})-(\w+)$/

/** Earlier contents of a pack's files, as plain files in a folder for each. */
export class LocalHistory implements HistoryService {
  constructor(private readonly dir: string) {}

  async versions(path: string): Promise<Version[]> {
    const describe = async (id: string) => ({
      id,
      savedAt: parseInt(id, 10),
      bytes: (await stat(join(this.folderOf(path), id))).size,
    })
    return Promise.all((await this.ids(path)).map(describe))
  }

  async read(path: string, id: string): Promise<string> {
    if (!(await this.ids(path)).includes(id)) {
      throw new Failure('file.no_version', `That version of ${path} is no longer kept.`)
    }
    return readFile(join(this.folderOf(path), id), 'utf8')
  }

  /** Adds a version, unless it is the same as the newest. */
  async keep(path: string, data: string | Uint8Array, savedAt = Date.now()): Promise<void> {
    const ids = await this.ids(path)
    const stamp = stampOf(data)
    const [, newestAt = 0, newestStamp] = VERSION_ID.exec(ids[0] ?? '') ?? []
    if (stamp === newestStamp) return
    // The order of versions must not depend on the clock.
    const at = Math.max(Math.floor(savedAt), Number(newestAt) + 1)
    await writeWhole(join(this.folderOf(path), `${String(at).padStart(15, '0')}-${stamp}`), data)
    for (const id of ids.slice(VERSIONS_KEPT - 1)) {
      await rm(join(this.folderOf(path), id), { force: true })
    }
  }

  /** Gives a renamed file the versions that it had under its old name. */
  async follow(from: string, to: string): Promise<void> {
    for (const id of await this.ids(from)) {
      await writeWhole(join(this.folderOf(to), id), await readFile(join(this.folderOf(from), id)))
    }
  }

  private async ids(path: string): Promise<string[]> {
    const names = (await unlessMissing(readdir(this.folderOf(path)))) ?? []
    return names
      .filter((name) => VERSION_ID.test(name))
      .sort()
      .reverse()
  }

  private folderOf(path: string): string {
    return join(this.dir, stampOf(path))
  }
}
