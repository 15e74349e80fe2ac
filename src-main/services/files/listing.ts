import { readdir, realpath, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { sortedBy } from '#engine/base/order'
import { isSkippedName } from '#engine/pack/files'
import { holdsExport } from '../export/marker'
import { isInside, type Root } from './confinement'
import type { PackEntry } from './contract'

/** Every file and folder that an author should see. A link is listed only if it stays inside. */
export async function listEntries(roots: readonly Root[]): Promise<PackEntry[]> {
  const entries = new Map<string, PackEntry>()

  async function walk(dir: string, prefix: string, above: readonly string[]): Promise<void> {
    // A folder that cannot be read must not hide the rest.
    const children = await readdir(dir, { withFileTypes: true }).catch(() => [])
    if (above.length > 0 && holdsExport(children.map(({ name }) => name))) {
      entries.delete(prefix.slice(0, -1))
      return
    }
    for (const child of children.filter(({ name }) => !isSkippedName(name))) {
      const path = prefix + child.name
      const at = join(dir, child.name)
      const found = child.isSymbolicLink() ? await follow(at, roots) : { real: at, kind: child }
      if (found?.kind.isFile()) entries.set(path, { path, type: 'file' })
      if (!found?.kind.isDirectory() || [...above, dir].includes(found.real)) continue
      entries.set(path, { path, type: 'folder' })
      await walk(found.real, `${path}/`, [...above, dir])
    }
  }

  for (const { dir, prefix } of roots) await walk(dir, prefix, [])
  return sortedBy([...entries.values()], ({ path }) => path)
}

async function follow(link: string, roots: readonly Root[]) {
  const real = await realpath(link).catch(() => undefined)
  if (real === undefined || !roots.some(({ dir }) => isInside(dir, real))) return undefined
  return { real, kind: await stat(real) }
}
