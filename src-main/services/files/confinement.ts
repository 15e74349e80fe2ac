import { lstat, realpath } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { Failure } from '#engine/base/failure'
import { unlessMissing } from './disk-failure'

/** The pack, or one of its library packs. */
export interface Root {
  /** How the paths of its files start: nothing for the pack, else such as `../lib/`. */
  readonly prefix: string
  /** With links resolved. */
  readonly dir: string
}

export function isInside(dir: string, path: string): boolean {
  const way = relative(dir, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

/** Where a path leads once links are followed, even if its last parts do not exist yet. */
export async function destinationOf(path: string): Promise<string> {
  const real = await unlessMissing(realpath(path))
  if (real !== undefined) return real
  return dirname(path) === path ? path : join(await destinationOf(dirname(path)), basename(path))
}

/** Turns the page's paths into real ones, and lets none out of the pack and its library packs. */
export class Confinement {
  constructor(
    private readonly dir: string,
    readonly roots: () => Promise<readonly Root[]>,
  ) {}

  /** What to read or write. */
  async target(path: string): Promise<string> {
    const target = await destinationOf(await this.entry(path))
    // All that is still a link here leads nowhere, so where it leads cannot be checked.
    if ((await unlessMissing(lstat(target)))?.isSymbolicLink()) throw outside(path)
    return this.inside(target, path)
  }

  /** What to rename or remove: a link itself, not what it leads to. */
  async entry(path: string): Promise<string> {
    if (isAbsolute(path) || path.includes('\0')) throw outside(path)
    const named = resolve(this.dir, path)
    return this.inside(join(await destinationOf(dirname(named)), basename(named)), path)
  }

  private async inside(real: string, path: string): Promise<string> {
    const root = (await this.roots()).find(({ dir }) => dir !== real && isInside(dir, real))
    if (!root) throw outside(path)
    // What is written there, such as a hook, would be run as code.
    if (/(^|[\\/])\.git([\\/]|$)/i.test(relative(root.dir, real))) throw outside(path)
    return real
  }
}

const outside = (path: string) =>
  new Failure(
    'file.outside',
    `${path} is not a file of the open pack or of its library packs.`,
    'Move it into the pack, or list its library pack under "packs" in game.json.',
  )
