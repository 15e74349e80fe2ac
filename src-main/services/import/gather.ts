import { readdir, readFile, realpath, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Failure } from '#engine/base/failure'
import { LIMITS } from '#engine/base/limits'
import { beside, mediaKindOf } from '#engine/media/kinds'
import { oversized } from '#engine/pack/check/media'
import { isInside } from '../files/confinement'
import { onDisk, unlessMissing } from '../files/disk-failure'
import type { ImportChoices, SourceFile } from './contract'
import { folded, lastName, needsOf, stemOf } from './sources'

const read = (path: string, name: string): Promise<SourceFile> =>
  onDisk(`read ${path}`, async () => {
    const stats = await unlessMissing(stat(path))
    if (!stats?.isFile()) {
      throw new Failure('media.missing', `${path} ${stats ? 'is not a file' : 'does not exist'}.`)
    }
    if (stats.size <= LIMITS.mediaBytes) return { name, bytes: await readFile(path) }
    const { code, message, hint } = oversized(name)
    throw new Failure(code, message, hint)
  })

/** Follows a path from a folder, forgiving letter case as the disk that it was made on may have. */
async function find(dir: string, path: string): Promise<string | undefined> {
  let found = dir
  for (const step of path.split('/')) {
    const names = ['..', ...((await unlessMissing(readdir(found))) ?? [])]
    const name = names.includes(step) ? step : names.find((each) => folded(each) === folded(step))
    if (name === undefined) return undefined
    found = join(found, name)
  }
  return found
}

async function companions(dir: string, main: SourceFile): Promise<SourceFile[]> {
  const isModel = mediaKindOf(main.name) === 'glTF file'
  const files: SourceFile[] = []
  for (const name of new Set(needsOf(main).map((named) => beside('', named)))) {
    const path = (await find(dir, name)) ?? (await find(dir, lastName(name)))
    const real = path && (await unlessMissing(realpath(path)))
    if (real && (!isModel || isInside(await realpath(dir), real)))
      files.push(await read(real, name))
  }
  return files
}

/** The Aseprite JSON or the Tiled tileset that has a picture's name, and is about that picture. */
async function descriptionOf(dir: string, { name }: SourceFile): Promise<SourceFile | undefined> {
  for (const extension of ['json', 'tsx']) {
    const path = await find(dir, `${stemOf(name)}.${extension}`)
    const file = path === undefined ? undefined : await read(path, basename(path))
    if (!file || !/"frames"|<wangset/.test(Buffer.from(file.bytes).toString('latin1'))) continue
    if (needsOf(file).some((named) => folded(lastName(named)) === folded(name))) return file
  }
  return undefined
}

/** Reads a file, with those beside it that belong to it. */
export function gather(path: string, { as, cellPx }: ImportChoices): Promise<SourceFile[]> {
  return onDisk(`read ${path}`, async () => {
    const [dir, main] = [dirname(path), await read(path, basename(path))]
    if (mediaKindOf(main.name) !== 'PNG file') return [main, ...(await companions(dir, main))]
    const isPlain = as === 'icon' || as === 'picture' || cellPx !== undefined
    const description = isPlain ? undefined : await descriptionOf(dir, main)
    return description ? [main, description] : [main]
  })
}
