import { randomUUID } from 'node:crypto'
import { readdir, rm, stat } from 'node:fs/promises'
import { uptime } from 'node:os'
import { join } from 'node:path'
import { messageOf } from '#engine/base/failure'
import type { Draft } from '../build/contract'
import { onDisk, unlessMissing } from '../files/disk-failure'
import type { LocalHistory } from '../files/local-history'
import { readStored, writeStored } from './stored'

type Entries = [path: string, draft: Draft][]

/** The journals of this process that a window still has, or that are being closed. */
const held = new Map<string, { closed?: Promise<void> }>()

/**
 * One window's unsaved text in one pack, on disk as soon as the disk can take it. Each window has
 * a file of its own, named for its process, and takes over those whose windows are gone.
 */
export class DraftJournal {
  readonly drafts = new Map<string, Draft>()
  private readonly file: string
  private writing: Promise<void> = Promise.resolve()
  private waiting = false
  private isFailing = false

  constructor(
    private readonly dir: string,
    private readonly onFailure: (why: string) => void,
  ) {
    this.file = join(dir, `${process.pid}-${randomUUID()}.json`)
    held.set(this.file, {})
  }

  /** Where two windows left different text for one file, the older goes to its history. */
  async recover(history: LocalHistory): Promise<void> {
    const left = await this.abandoned()
    for (const [path, draft] of left.flatMap(({ entries }) => entries)) {
      const older = this.drafts.get(path)
      if (older && older.text !== draft.text) await history.keep(path, older.text)
      this.drafts.set(path, draft)
    }
    if (left.length > 0) await this.keep()
    if (this.isFailing) return
    for (const { file } of left) await rm(file, { force: true })
  }

  update(changes: Readonly<Record<string, Draft | null>>): Promise<void> {
    for (const [path, draft] of Object.entries(changes)) {
      if (draft) this.drafts.set(path, draft)
      else this.drafts.delete(path)
    }
    if (this.waiting) return this.writing
    this.waiting = true
    this.writing = this.writing.then(() => {
      this.waiting = false
      return this.keep()
    })
    return this.writing
  }

  close(): Promise<void> {
    const closed = this.writing.then(() => void held.delete(this.file))
    held.set(this.file, { closed })
    return closed
  }

  private async keep(): Promise<void> {
    try {
      await onDisk(`keep unsaved text in ${this.dir}`, () => this.write())
      this.isFailing = false
    } catch (error) {
      if (!this.isFailing) this.onFailure(messageOf(error))
      this.isFailing = true
    }
  }

  private write(): Promise<void> {
    return this.drafts.size > 0
      ? writeStored(this.file, [...this.drafts] satisfies Entries)
      : rm(this.file, { force: true })
  }

  /** Oldest first. */
  private async abandoned(): Promise<{ file: string; entries: Entries }[]> {
    for (const { closed } of held.values()) await closed
    const left = []
    for (const name of (await unlessMissing(readdir(this.dir))) ?? []) {
      const file = join(this.dir, name)
      const at = (await unlessMissing(stat(file)))?.mtimeMs
      if (name.startsWith('.') || at === undefined || isHeld(file, parseInt(name, 10), at)) continue
      const entries = await readStored<Entries>(file)
      if (entries) left.push({ file, entries, at })
    }
    return left.sort((a, b) => a.at - b.at)
  }
}

function isHeld(file: string, pid: number, writtenAt: number): boolean {
  if (pid === process.pid) return held.has(file)
  // After a restart of the machine, the number belongs to some other process.
  if (writtenAt < Date.now() - uptime() * 1000) return false
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}
