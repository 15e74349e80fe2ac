import fs from 'node:fs/promises'
import { basename, dirname, join, posix } from 'node:path'
import { unzipSync } from 'fflate'
import { Failure } from '#engine/base/failure'
import { destinationOf } from '../files/confinement'
import { unlessMissing } from '../files/disk-failure'
import { renameWhenFree, scratchBeside, writeWhole } from '../files/write-whole'
import { RELEASE_FILE } from './marker'
import { isExportedPage } from './page'
import { RELEASE_KIND, type WebFiles } from './web-build'

/** What a file manager leaves in any folder that it has shown. */
const LITTER = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini'])

/** The paths that a list of released files names, or nothing if it is no such list. */
function releasedIn(bytes: Uint8Array | undefined): string[] | undefined {
  try {
    const { kind, files } = JSON.parse(new TextDecoder().decode(bytes))
    if (kind !== RELEASE_KIND) return undefined
    return [RELEASE_FILE, ...files.map(({ path }: { path: string }) => path)]
  } catch {
    return undefined
  }
}

/** The first thing in a folder that no export put there. */
async function strangerIn(
  dir: string,
  released: readonly string[],
  under = '',
): Promise<string | undefined> {
  for (const child of await fs.readdir(join(dir, under), { withFileTypes: true })) {
    const path = posix.join(under, child.name)
    if (child.isDirectory() && released.some((file) => file.startsWith(`${path}/`))) {
      const stranger = await strangerIn(dir, released, path)
      if (stranger) return stranger
    } else if (!child.isFile() || !(released.includes(path) || LITTER.has(child.name))) return path
  }
  return undefined
}

const occupied = (message: string, hint: string) => new Failure('export.occupied', message, hint)

async function refuseUnlessReplaceable(dir: string): Promise<void> {
  if (!(await fs.stat(dir)).isDirectory()) {
    throw occupied(`${dir} is a file, and this export is a folder.`, 'Name a new or empty folder.')
  }
  const released = releasedIn(await unlessMissing(fs.readFile(join(dir, RELEASE_FILE))))
  const stranger = await strangerIn(dir, released ?? [])
  if (stranger === undefined) return
  throw released
    ? occupied(
        `${dir} holds ${stranger}, which is no part of the export there and would be lost.`,
        'Move it out of that folder, or export to another.',
      )
    : occupied(
        `${dir} is not empty and is not an earlier export, so it was left as it is.`,
        `Name a new or empty folder, such as ${join(dir, 'web')}.`,
      )
}

/** Builds beside the folder and swaps it in, so that a failure leaves the earlier export. */
export async function placeFolder(
  out: string,
  files: WebFiles,
  signal?: AbortSignal,
): Promise<void> {
  const dir = await destinationOf(out)
  const isThere = Boolean(await unlessMissing(fs.stat(dir)))
  if (isThere) await refuseUnlessReplaceable(dir)
  const [fresh, earlier] = [scratchBeside(dir), scratchBeside(dir)]
  try {
    for (const [path, bytes] of files) {
      await fs.mkdir(dirname(join(fresh, path)), { recursive: true })
      await fs.writeFile(join(fresh, path), bytes)
      signal?.throwIfAborted()
    }
    if (isThere) await renameWhenFree(dir, earlier)
    await renameWhenFree(fresh, dir).catch(async (error: unknown) => {
      if (isThere) await renameWhenFree(earlier, dir)
      throw error
    })
  } catch (error) {
    await fs.rm(fresh, { recursive: true, force: true }).catch(() => {})
    throw error
  }
  await fs.rm(earlier, { recursive: true, force: true, maxRetries: 5 })
}

function isExportedFile(bytes: Buffer): boolean {
  try {
    const { [RELEASE_FILE]: list } = unzipSync(bytes, {
      filter: ({ name }) => name === RELEASE_FILE,
    })
    return releasedIn(list) !== undefined
  } catch {
    return isExportedPage(bytes.subarray(0, 1024).toString())
  }
}

/** Writes a zip or a page, over nothing but an earlier export. */
export async function placeFile(out: string, bytes: Uint8Array, extension: string): Promise<void> {
  const file = await destinationOf(out)
  const there = await unlessMissing(fs.stat(file))
  if (there?.isDirectory()) {
    const example = join(out, `game${extension}`)
    throw occupied(
      `${out} is a folder, and this export is one file.`,
      `Name a file, such as ${example}.`,
    )
  }
  if (there && !(there.isFile() && (there.size === 0 || isExportedFile(await fs.readFile(file))))) {
    throw occupied(
      `${out} is not an earlier export, so it was left as it is.`,
      `Choose another name, or delete ${basename(out)} yourself.`,
    )
  }
  await writeWhole(file, bytes)
}
