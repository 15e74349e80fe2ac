import { posix } from 'node:path'
import { Failure } from '#engine/base/failure'
import { beside, leadsOutside, mediaKindOf } from '#engine/media/kinds'
import { outlineOf } from '#kits/gltf/read/outline'
import { readAseprite } from '#kits/media/read/aseprite'
import { readTiled } from '#kits/media/read/tiled'
import type { SourceFile } from './contract'

export const folded = (name: string): string => name.normalize('NFC').toLowerCase()

export const lastName = (path: string): string => path.split(/[\\/]/).at(-1) ?? path

export const stemOf = (path: string): string => posix.parse(lastName(path)).name

/** The files that one cannot do without, as it names them. Throws if it is damaged. */
export function needsOf({ name, bytes }: SourceFile): string[] {
  switch (mediaKindOf(name)) {
    case 'glTF file':
      return [...outlineOf(name, bytes).named.values()].map((named) => {
        // Or a stranger's model could have any file on the disk copied into a game.
        if (!leadsOutside(beside('', named))) return named
        const message = `"${name}" needs "${named}", which is outside its own folder.`
        throw new Failure('media.outside', message, 'Export it as one GLB.')
      })
    case 'Aseprite file':
      return [lastName(readAseprite(name, bytes).image ?? `${stemOf(name)}.png`)]
    case 'Tiled file':
      return [readTiled(name, bytes).image]
    default:
      return []
  }
}

/**
 * The file that another names. A drop loses folders, and some disks forgive letter case, so
 * neither need match while only one file can be meant.
 */
export function companionOf(
  main: SourceFile,
  named: string,
  files: readonly SourceFile[],
): SourceFile {
  const exact = files.filter(({ name }) => folded(name) === folded(beside(main.name, named)))
  const loose = files.filter(({ name }) => folded(lastName(name)) === folded(lastName(named)))
  const [found] = loose.length === 1 ? loose : exact
  if (found) return found
  const message = `"${main.name}" needs "${named}", which did not come with it.`
  const hint = 'Keep it beside that file. In the studio, choose or drop the two together.'
  throw new Failure('media.missing', message, hint)
}
