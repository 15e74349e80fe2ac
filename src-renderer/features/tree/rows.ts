import { compare } from '#engine/base/order'
import { entryOf } from '#engine/base/records'
import type { PackEntry } from '#main/services/contract'

export interface TreeRow extends PackEntry {
  readonly name: string
  /** 1 at the top of the pack. */
  readonly level: number
}

/** The rows in view: in each folder, its folders and then its files, with `game.json` first of all. */
export function treeRows(entries: readonly PackEntry[], isOpen: (folder: string) => boolean) {
  const paths = new Set(entries.map(({ path }) => path))
  const inside = new Map<string, PackEntry[]>()
  for (const entry of entries) {
    const folder = entry.path.slice(0, Math.max(0, entry.path.lastIndexOf('/')))
    // A library pack lies outside the game's folder, and is shown at the top under its whole path.
    entryOf(inside, paths.has(folder) ? folder : '', () => []).push(entry)
  }
  const rowsIn = (folder: string, level: number): TreeRow[] =>
    (inside.get(folder) ?? []).toSorted(inTreeOrder).flatMap((entry) => {
      const row = { ...entry, level, name: entry.path.slice(folder ? folder.length + 1 : 0) }
      const shows = entry.type === 'folder' && isOpen(entry.path)
      return [row, ...(shows ? rowsIn(entry.path, level + 1) : [])]
    })
  return rowsIn('', 1)
}

function rank({ path, type }: PackEntry): number {
  if (path === 'game.json') return 0
  if (path.startsWith('../')) return 3
  return type === 'folder' ? 1 : 2
}

const inTreeOrder = (a: PackEntry, b: PackEntry): number =>
  rank(a) - rank(b) || compare(a.path.toLowerCase(), b.path.toLowerCase())

/** A path beside this one that nothing has yet, and that is still the same kind of file. */
export function copyPath(path: string, isTaken: (path: string) => boolean): string {
  const [stem, ending] = splitEnding(path)
  const kind = /(^|\/)actions\.json$/.test(path) ? '.actions.json' : ending
  for (let copy = 1; ; copy++) {
    const free = `${stem}-copy${copy > 1 ? `-${copy}` : ''}${kind}`
    if (!isTaken(free)) return free
  }
}

/** Parts a path before the first dot of its last name, since `.actions.json` is one ending. */
export function splitEnding(path: string): [stem: string, ending: string] {
  const dot = path.indexOf('.', path.lastIndexOf('/') + 2)
  return dot < 0 ? [path, ''] : [path.slice(0, dot), path.slice(dot)]
}
