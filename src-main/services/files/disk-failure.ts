import { Failure } from '#engine/base/failure'

export const errnoOf = (error: unknown): string | undefined =>
  error instanceof Error && 'errno' in error && 'code' in error ? String(error.code) : undefined

const FULL = ['the disk is full', 'Free some space and try again.'] as const
const DENIED = [
  'it is read-only, or another program holds it',
  'Check its permissions and those of its folder, and try again.',
] as const

const CAUSES: Readonly<Record<string, readonly [cause: string, mend?: string]>> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EACCES: DENIED,
  EPERM: DENIED,
  EROFS: ['the disk is read-only', 'Copy the pack to a disk that can be written.'],
  EBUSY: ['another program holds it', 'Close that program, or pause syncing, and try again.'],
  ENOENT: ['it does not exist'],
  EISDIR: ['it is a folder'],
  ENOTDIR: ['part of its path is a file'],
  EEXIST: ['a file is in the way'],
  ELOOP: ['its links go round in a loop'],
  ENAMETOOLONG: ['its name is too long'],
  EFBIG: ['it is larger than this disk allows'],
}

/** Does work on the disk, and puts the system's refusal in words: `Could not save a.json: …`. */
export async function onDisk<T>(doing: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    const errno = errnoOf(error)
    if (errno === undefined) throw error
    const [cause, mend] = CAUSES[errno] ?? [`the system answered ${errno}`]
    throw new Failure('file.failed', `Could not ${doing}: ${cause}.`, mend)
  }
}

/** What a read gives, or nothing if there is no such file. */
export async function unlessMissing<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(errnoOf(error) ?? '')) return undefined
    throw error
  }
}
