import { readFile } from 'node:fs/promises'
import { writeWhole } from '../files/write-whole'

const FORMAT = 1

/** A small file of the studio's own. One that is missing, damaged or newer reads as nothing. */
export async function readStored<T>(file: string): Promise<T | undefined> {
  try {
    const { format, value } = JSON.parse(await readFile(file, 'utf8'))
    return format === FORMAT ? value : undefined
  } catch {
    return undefined
  }
}

export const writeStored = (file: string, value: unknown): Promise<void> =>
  writeWhole(file, JSON.stringify({ format: FORMAT, value }))

let updates: Promise<unknown> = Promise.resolve()

/** Reads afresh each time, since another window may have written. */
export function updateStored<T>(file: string, update: (value: T | undefined) => T): Promise<void> {
  const done = updates.then(async () => writeStored(file, update(await readStored<T>(file))))
  updates = done.catch(() => {})
  return done
}
