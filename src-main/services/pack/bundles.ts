import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Baked } from '#engine/pack/bake'
import { BUNDLE_PARTS } from '#engine/pack/bundle'
import { BundleRefused, openBundle, openManifest } from '#engine/pack/open-bundle'
import { onDisk, unlessMissing } from '../files/disk-failure'
import { writeWhole } from '../files/write-whole'

export const bundleFolder = (pack: string, hash: string): string =>
  join(pack, '.gamewright', 'build', hash)

/**
 * Writes a bundle under its pack, and gives the paths of its files. Each file is written whole and
 * `bundle.json` last, so a folder that has one has all. A file that was damaged is mended.
 */
export function writeBundle(pack: string, { bundle, files }: Baked): Promise<string[]> {
  const folder = bundleFolder(pack, bundle.hash)
  const write = async ([name, bytes]: [string, Uint8Array]) => {
    const path = join(folder, name)
    if (!(await unlessMissing(readFile(path)))?.equals(bytes)) await writeWhole(path, bytes)
    return path
  }
  const inOrder = Object.entries(files).sort(
    ([a], [b]) => Number(a === 'bundle.json') - Number(b === 'bundle.json'),
  )
  return onDisk(`write the bundle to ${folder}`, async () => {
    const paths = []
    for (const file of inOrder) paths.push(await write(file))
    return paths
  })
}

/** Reads and verifies the bundle in a folder, media included. Throws BundleRefused. */
export function readBundle(folder: string): Promise<Baked> {
  const files: Record<string, Uint8Array> = {}
  const read = async (name: string) => {
    const bytes = await unlessMissing(readFile(join(folder, name)))
    if (!bytes)
      throw new BundleRefused('bundle.missing_file', name, `There is no ${name} in ${folder}.`)
    files[name] = bytes
  }
  return onDisk(`read the bundle at ${folder}`, async () => {
    await read('bundle.json')
    for (const name of [...BUNDLE_PARTS, ...openManifest(files).media.map(({ file }) => file)])
      await read(name)
    return { bundle: openBundle(files), files }
  })
}
