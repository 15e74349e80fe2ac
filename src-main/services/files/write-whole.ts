import fs from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { errnoOf, unlessMissing } from './disk-failure'

/** What a rename meets while a sync tool, an indexer or a virus scanner has the file open. */
const HELD = new Set(['EBUSY', 'EPERM', 'EACCES'])
const RETRY_AFTER_MS = [10, 30, 60, 150, 250, 500, 1000, 1000]

const ANYONE_WRITES = 0o222

/** As the system says it to anyone but root, whom it lets write whatever the mode. */
const readOnly = () => Object.assign(new Error('EACCES'), { code: 'EACCES', errno: -13 })

/** A name beside `path` that pack reading and watching skip, should a crash leave it behind. */
export const scratchBeside = (path: string): string =>
  join(
    dirname(path),
    `.${basename(path).slice(0, 40)}.${Math.random().toString(16).slice(2, 10)}.tmp`,
  )

/** `check` runs before each try, and throws to give up. */
export async function renameWhenFree(from: string, to: string, check?: () => Promise<void>) {
  for (const ms of RETRY_AFTER_MS) {
    await check?.()
    try {
      return await fs.rename(from, to)
    } catch (error) {
      if (!HELD.has(errnoOf(error) ?? '')) throw error
      await pause(ms)
    }
  }
  await check?.()
  return fs.rename(from, to)
}

/**
 * Leaves the file either as it was or with all of `data`, whenever the process or the power stops.
 * `write-file-atomic` will not do: it takes a short write to a full disk for a whole one.
 */
export async function writeWhole(
  path: string,
  data: string | Uint8Array,
  check?: () => Promise<void>,
): Promise<void> {
  await fs.mkdir(dirname(path), { recursive: true })
  const before = await unlessMissing(fs.stat(path))
  // A rename would replace a read-only file without complaint.
  if (before && !(before.mode & ANYONE_WRITES)) throw readOnly()
  if (before) await fs.access(path, fs.constants.W_OK)
  const scratch = scratchBeside(path)
  try {
    const file = await fs.open(scratch, 'wx')
    try {
      if (before) await file.chmod(before.mode)
      await file.writeFile(data)
      await file.sync()
    } finally {
      await file.close()
    }
    await renameWhenFree(scratch, path, check)
  } catch (error) {
    await fs.rm(scratch, { force: true })
    throw error
  }
}
