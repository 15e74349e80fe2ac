import { mkdir, open, readFile, realpath, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { GAME_FILE, type PackFiles } from '#engine/pack/files'
import { Confinement } from '../files/confinement'
import { onDisk } from '../files/disk-failure'
import { writeWhole } from '../files/write-whole'
import { readPack } from '../pack/read-pack'
import type { Imported, ImportRequest } from './contract'
import { planImport, withKits, type Plan } from './plan'

/** Never replaces a file. What it has made, it notes in `made`, even if it then fails. */
async function create(path: string, content: Uint8Array | string, made: string[]): Promise<void> {
  const folder = await mkdir(dirname(path), { recursive: true })
  if (folder !== undefined) made.push(folder)
  const file = await open(path, 'wx')
  made.push(path)
  await file.writeFile(content).finally(() => file.close())
}

async function carryOut(dir: string, { writes, kits }: Plan): Promise<string[]> {
  const confinement = new Confinement(dir, async () => [{ prefix: '', dir }])
  const made: string[] = []
  try {
    for (const [path, content] of writes) {
      await onDisk(`write ${path}`, async () =>
        create(await confinement.target(path), content, made),
      )
    }
    if (kits.length === 0) return [...writes.keys()]
    // This is last, because it is the one change that deleting would not take back.
    await onDisk(`add a kit to ${GAME_FILE}`, async () => {
      const manifest = await confinement.target(GAME_FILE)
      await writeWhole(manifest, withKits(await readFile(manifest, 'utf8'), kits))
    })
    return [...writes.keys(), GAME_FILE]
  } catch (error) {
    for (const path of made) await rm(path, { recursive: true, force: true })
    throw error
  }
}

/** Imports into the pack in a folder. `unsaved` text counts when new ids are chosen. */
export async function importFiles(
  dir: string,
  request: ImportRequest,
  unsaved: PackFiles = {},
): Promise<Imported> {
  // Kits are added on the disk, so it is the manifest there that says which are lacking.
  const { [GAME_FILE]: _, ...documents } = unsaved
  const plan = await planImport({ ...(await readPack(dir)), ...documents }, request)
  const written = await carryOut(await realpath(dir), plan)
  return { documents: plan.documents, skipped: plan.skipped, written }
}
