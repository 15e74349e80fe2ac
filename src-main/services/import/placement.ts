import { posix } from 'node:path'
import { extensionOf } from '#engine/media/kinds'
import type { PackFiles } from '#engine/pack/files'
import { slugOf } from '#engine/pack/envelope'
import type { SourceFile } from './contract'
import { folded, stemOf } from './sources'

const MOST_NAME_LETTERS = 60

/** As it was, less what some disk or the pack reader would stumble on. */
function portable(stem: string): string {
  const plain = stem.normalize('NFC').replace(/[<>:"|?*\p{Cc}]/gu, '_')
  const name = Array.from(plain.replace(/^[.\s]+|[.\s]+$/g, ''))
    .slice(0, MOST_NAME_LETTERS)
    .join('')
  return /^(con|prn|aux|nul|com\d|lpt\d|node_modules|)$/i.test(name) ? `${name}_` : name
}

function firstFree(nameFor: (count: number) => string, isFree: (name: string) => boolean): string {
  for (let count = 1; ; count++) if (isFree(nameFor(count))) return nameFor(count)
}

/** Finds new files and documents names that nothing in a pack has, even in another letter case. */
export class Placement {
  readonly writes = new Map<string, Uint8Array | string>()
  private readonly paths: Set<string>

  /** `names` are the ids of documents, and any other names that may not be given twice. */
  constructor(
    private readonly files: PackFiles,
    private readonly names: Set<string>,
  ) {
    this.paths = new Set(Object.keys(files).map(folded))
  }

  /** Its path in `media/`. A file that is there already is not copied again. */
  medium({ name, bytes }: SourceFile): string {
    const [same] =
      [...Object.entries(this.files), ...this.writes].find(
        ([path, held]) =>
          path.startsWith('media/') &&
          extensionOf(path) === extensionOf(name) &&
          held instanceof Uint8Array &&
          Buffer.compare(held, bytes) === 0,
      ) ?? []
    if (same !== undefined) return same.normalize('NFC')
    return this.put(this.inMedia(name, posix.extname(name)), bytes)
  }

  /** Puts a file in a new folder of `media/`, with those that it names by paths from there. */
  folder(main: SourceFile, companions: ReadonlyMap<string, Uint8Array>): string {
    const folder = this.inMedia(main.name, '')
    for (const [path, bytes] of companions) this.put(`${folder}/${path}`, bytes)
    return this.put(
      `${folder}/${portable(stemOf(main.name))}${posix.extname(main.name)}`,
      main.bytes,
    )
  }

  /** What follows each of these prefixes in new ids, and names their file in `folder`. */
  slug(name: string, folder: string, prefixes: readonly string[]): string {
    const words = slugOf(stemOf(name)).replace(/[_.-]+/g, '_')
    const stem = words.slice(0, 40).replace(/_$/, '') || 'imported'
    // An icon's name is an identifier, which no digit starts.
    const base = /^\d/.test(stem) ? `n${stem}` : stem
    const slug = firstFree(
      (count) => (count === 1 ? base : `${base}_${count}`),
      (each) =>
        this.isFree(`${folder}/${each}.json`) && !prefixes.some((p) => this.names.has(p + each)),
    )
    for (const prefix of prefixes) this.names.add(prefix + slug)
    return slug
  }

  put(path: string, content: Uint8Array | string): string {
    this.paths.add(folded(path))
    this.writes.set(path, content)
    return path
  }

  private inMedia(name: string, extension: string): string {
    return firstFree(
      (count) => `media/${portable(stemOf(name))}${count === 1 ? '' : ` ${count}`}${extension}`,
      (path) => this.isFree(path),
    )
  }

  private isFree(path: string): boolean {
    return ![...this.paths].some((taken) => `${taken}/`.startsWith(`${folded(path)}/`))
  }
}
