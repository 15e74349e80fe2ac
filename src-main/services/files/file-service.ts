import { isUtf8 } from 'node:buffer'
import { lstat, mkdir, readFile, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { Failure } from '#engine/base/failure'
import { grouped, LIMITS } from '#engine/base/limits'
import { type Bin, copyTree } from './bin'
import type { Confinement } from './confinement'
import type { FileService, PackEntry, Stamp, TextFile } from './contract'
import { onDisk, unlessMissing } from './disk-failure'
import { listEntries } from './listing'
import type { LocalHistory } from './local-history'
import { stampOf } from './stamp'
import { renameWhenFree, writeWhole } from './write-whole'

interface Parts {
  readonly confinement: Confinement
  readonly history: LocalHistory
  readonly bin: Bin
  /** Told of each change before its call answers, which is sooner than any watcher. */
  readonly changed: (paths: readonly string[]) => void
}

export function createFileService({ confinement, history, bin, changed }: Parts): FileService {
  let queue: Promise<unknown> = Promise.resolve()

  /** Changes go one at a time, so that none is judged against a disk that another is changing. */
  function change<T>(doing: string, work: () => Promise<T>): Promise<T> {
    const done = queue.then(() => onDisk(doing, work))
    queue = done.catch(() => {})
    return done
  }

  async function vacant(path: string): Promise<string> {
    const entry = await confinement.entry(path)
    if (await unlessMissing(lstat(entry))) throw exists(path)
    return entry
  }

  async function list(): Promise<PackEntry[]> {
    return listEntries(await confinement.roots())
  }

  async function read(path: string): Promise<TextFile | undefined> {
    const target = await confinement.target(path)
    const found = await unlessMissing(stat(target))
    if (!found) return undefined
    if (found.size > LIMITS.fileBytes) throw tooLarge(path)
    if (!found.isFile()) throw new Failure('file.not_text', `${path} is not a file.`)
    const bytes = await readFile(target)
    if (!isUtf8(bytes)) throw notText(path)
    return { text: bytes.toString(), stamp: stampOf(bytes) }
  }

  async function write(path: string, text: string, base: Stamp | null): Promise<Stamp> {
    const target = await confinement.target(path)
    const stamp = stampOf(text)
    await writeWhole(target, text, async () => {
      const found = await unlessMissing(stat(target))
      const before = await unlessMissing(readFile(target))
      const now = before ? stampOf(before) : null
      if (now !== base && now !== stamp) throw base === null ? exists(path) : overtaken(path)
      if (before) await history.keep(path, before, found?.mtimeMs).catch(saveAnyway)
    })
    await history.keep(path, text).catch(saveAnyway)
    changed([path])
    return stamp
  }

  async function rename(from: string, to: string): Promise<void> {
    const [source, target] = [await confinement.entry(from), await confinement.entry(to)]
    const [moving, there] = [await lstat(source), await unlessMissing(lstat(target))]
    // Where the disk ignores case, a file is found under its new spelling too.
    const respelt = there?.ino === moving.ino && source.toLowerCase() === target.toLowerCase()
    if (there && !respelt) throw exists(to)
    await mkdir(dirname(target), { recursive: true })
    await renameWhenFree(source, target)
    for (const { path } of await list()) {
      if (path !== to && !path.startsWith(`${to}/`)) continue
      await history.follow(from + path.slice(to.length), path).catch(saveAnyway)
    }
    changed([from, to])
  }

  return {
    list: () => onDisk('list the pack', list),
    read: (path) => onDisk(`read ${path}`, () => read(path)),
    readBytes: (path) =>
      onDisk(
        `read ${path}`,
        async () => new Uint8Array(await readFile(await confinement.target(path))),
      ),
    write: (path, text, base) => change(`save ${path}`, () => write(path, text, base)),
    rename: (from, to) => change(`rename ${from}`, () => rename(from, to)),
    createFolder: (path) =>
      change(`make ${path}`, async () => {
        await mkdir(await vacant(path), { recursive: true })
        changed([path])
      }),
    copy: (from, to) =>
      change(`copy ${from}`, async () => {
        await copyTree(await confinement.target(from), await vacant(to))
        changed([to])
      }),
    remove: (path) =>
      change(`delete ${path}`, async () => {
        const ticket = await bin.take(await confinement.entry(path), path)
        changed([path])
        return ticket
      }),
    restore: (ticket) =>
      change('bring it back', async () => {
        const path = await bin.pathOf(ticket)
        await bin.giveBack(ticket, await vacant(path))
        changed([path])
      }),
  }
}

/** The history may be on another disk, and a fault there must not stand between author and pack. */
const saveAnyway = (error: unknown) =>
  console.error(`The local history was not kept. ${String(error)}`)

const exists = (path: string) =>
  new Failure('file.exists', `${path} already exists.`, 'Choose another name.')

const overtaken = (path: string) =>
  new Failure(
    'file.changed',
    `${path} was not saved, because it has changed on disk.`,
    'Compare the two, and choose which to keep.',
  )

const notText = (path: string) =>
  new Failure(
    'file.not_text',
    `${path} is not UTF-8 text, so editing it here would lose characters.`,
    'Save it as UTF-8 in the editor that made it.',
  )

const tooLarge = (path: string) =>
  new Failure(
    'file.not_text',
    `${path} is over ${grouped(LIMITS.fileBytes)} bytes, the most that can be edited.`,
    'Split it into several files.',
  )
