import {
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  type Dirent,
  type Stats,
} from 'node:fs'
import { isAbsolute, join, relative, sep } from 'node:path'
import { Failure } from '#engine/base/failure'
import { LIMITS } from '#engine/base/limits'
import {
  GAME_FILE,
  isSkippedName,
  LIBRARY_FILE,
  roleOf,
  type FileContent,
  type PackFiles,
} from '#engine/pack/files'
import { holdsExport } from '../export/marker'
import type { Root } from '../files/confinement'
import { errnoOf, onDisk } from '../files/disk-failure'
import { findRoots } from '../files/roots'

/** Something on the disk, and its path from the root that it was reached from. */
interface Found {
  readonly root: Root
  readonly path: string
  readonly real: string
}

const REASONS: Readonly<Record<string, string>> = {
  EACCES: 'you have no permission to read it',
  ENOENT: 'it is a link to nothing',
}

const holdsBundle = (names: readonly string[]) =>
  names.includes('bundle.json') && names.includes('content.json')

function isWithin(dir: string, path: string): boolean {
  const way = relative(dir, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

/** Reads each file once, by its own name if it has one in the pack and else by a link's. */
class Walk {
  readonly files = new Map<string, FileContent>()
  private readonly seen: Set<string>
  private readonly links: Found[] = []

  constructor(private readonly roots: readonly Root[]) {
    this.seen = new Set(roots.map(({ dir }) => dir))
    for (const root of roots) this.folder({ root, path: '', real: root.dir })
    for (const link of this.links) this.attempt(link, () => this.follow(link))
  }

  private folder({ root, path, real }: Found): void {
    const entries = readdirSync(real, { withFileTypes: true })
    const names = entries.map(({ name }) => name)
    if (path !== '' && (holdsExport(names) || holdsBundle(names))) return
    for (const entry of entries) {
      if (isSkippedName(entry.name)) continue
      const found = {
        root,
        path: path === '' ? entry.name : `${path}/${entry.name}`,
        real: join(real, entry.name),
      }
      if (entry.isSymbolicLink()) this.links.push(found)
      else this.attempt(found, () => this.take(found, entry))
    }
  }

  private follow(link: Found): void {
    const real = realpathSync(link.real)
    const stats = statSync(real)
    if (this.roots.some(({ dir }) => isWithin(dir, real))) this.take({ ...link, real }, stats)
    else if (stats.isDirectory() ? !isWithin(real, link.real) : roleOf(link.path)) {
      this.put(link, { unread: 'leads outside' })
    }
  }

  private take(found: Found, what: Dirent | Stats): void {
    const role = what.isFile() && roleOf(found.path)
    if (this.seen.has(found.real) || !(role || what.isDirectory())) return
    this.seen.add(found.real)
    const mostBytes = role === 'media' ? LIMITS.mediaBytes : LIMITS.fileBytes
    if (!role) this.folder(found)
    else if (statSync(found.real).size <= mostBytes) this.put(found, readFileSync(found.real))
    else this.put(found, { unread: 'too large' })
  }

  private attempt(found: Found, work: () => void): void {
    try {
      work()
    } catch (error) {
      const errno = errnoOf(error)
      if (errno === undefined) throw error
      const isNothing = errno === 'ELOOP' || (errno === 'ENOENT' && !roleOf(found.path))
      if (!isNothing)
        this.put(found, {
          unread: 'failed',
          reason: REASONS[errno] ?? `the system answered ${errno}`,
        })
    }
  }

  private put({ root, path }: Found, content: FileContent): void {
    this.files.set(root.prefix + path, content)
  }
}

function noPack(dir: string): Failure {
  const hint = existsSync(join(dir, LIBRARY_FILE))
    ? 'It is a library pack. Name a game that lists it in "packs".'
    : `Name the folder that holds ${GAME_FILE}, or make a pack with "gamewright new".`
  return new Failure('manifest.missing', `${dir} is no pack: it has no ${GAME_FILE}.`, hint)
}

/**
 * The files of a game and of its library packs, and nothing outside their folders. The libraries
 * are those of `unsavedManifest`, if that is given.
 */
export const readPack = (dir: string, unsavedManifest?: string): Promise<PackFiles> =>
  onDisk(`read the pack at ${dir}`, async () => {
    const real = realpathSync(dir)
    if (unsavedManifest === undefined && !existsSync(join(real, GAME_FILE))) throw noPack(dir)
    return Object.fromEntries(new Walk(await findRoots(real, unsavedManifest)).files)
  })
