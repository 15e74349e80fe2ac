import { readFile, realpath, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { parse } from 'jsonc-parser'
import { GAME_FILE, LIBRARY_FILE, libraryFolder } from '#engine/pack/files'
import type { Root } from './confinement'

/** The folders that a manifest's text lists under `packs`, however broken the rest of it is. */
export function libraryFoldersIn(manifest: string): string[] {
  const parsed: unknown = parse(manifest.replace(/^\uFEFF/, ''))
  return [parsed]
    .flat()
    .flatMap((each) => (typeof each === 'object' && each && 'packs' in each ? each.packs : []))
    .flatMap((written) => (typeof written === 'string' && libraryFolder(written)) || [])
}

/** A pack and its library packs. A folder with no `pack.json` is none, whatever a manifest says. */
export async function findRoots(dir: string, unsavedManifest?: string): Promise<Root[]> {
  const manifest = unsavedManifest ?? (await readFile(join(dir, GAME_FILE), 'utf8').catch(() => ''))
  const roots = [{ prefix: '', dir }]
  for (const folder of new Set(libraryFoldersIn(manifest))) {
    const found = await stat(join(dir, folder, LIBRARY_FILE)).catch(() => undefined)
    if (found?.isFile())
      roots.push({ prefix: `${folder}/`, dir: await realpath(join(dir, folder)) })
  }
  return roots
}
