import { mkdir } from 'node:fs/promises'
import path from 'node:path'
import { onDisk } from '../services/files/disk-failure'
import { writeWhole } from '../services/files/write-whole'

/** Writes a file that an option named, whole or not at all, and gives its absolute path. */
export function writeOutput(file: string, data: string | Uint8Array): Promise<string> {
  const target = path.resolve(file)
  return onDisk(`write ${file}`, async () => {
    await mkdir(path.dirname(target), { recursive: true })
    await writeWhole(target, data)
    return target
  })
}
