import { closeSync, openSync, writeFileSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import path from 'node:path'
import { onDisk } from '../services/files/disk-failure'

const CHUNK_CHARACTERS = 1 << 16

/**
 * Writes the lines that `work` gives as it gives them. The work never yields to the event loop, so
 * a stream would hold them all in memory.
 */
export const writeLines = <T>(
  file: string,
  work: (write: (line: string) => void) => T,
): Promise<T> =>
  onDisk(`write ${file}`, async () => {
    await mkdir(path.dirname(path.resolve(file)), { recursive: true })
    const descriptor = openSync(file, 'w')
    let chunk = ''
    try {
      const answer = work((line) => {
        chunk += `${line}\n`
        if (chunk.length < CHUNK_CHARACTERS) return
        writeFileSync(descriptor, chunk)
        chunk = ''
      })
      writeFileSync(descriptor, chunk)
      return answer
    } finally {
      closeSync(descriptor)
    }
  })
