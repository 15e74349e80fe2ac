import type { Location, Site } from '../base/diagnostic'
import { own } from '../base/json'
import { entryOf } from '../base/records'
import { locationOfFileSite } from '../run/file-site'
import { GAME_FILE } from './files'
import type { Aim } from './finding'
import { originAt, type Origin, type Path } from './origin'
import { Positions } from './positions'
import { remembered } from './remembered'

/** Each text file as it was written, less a BOM. A template's files are here too. */
export type Texts = Readonly<Record<string, string>>

/** Where a document or a sequence was written. */
export interface OwnerSource {
  readonly origin: Origin
  /** The position of each list entry that a site names by key, such as `rules/dawn`. */
  readonly entries: Readonly<Record<string, Path>>
}

/** Turns sites into lines. It is plain data, and no part of the bundle or its hash. */
export interface SourceMap {
  readonly texts: Texts
  /** By what comes before the `#` of a site: a document's id, or `sequence:NAME`. */
  readonly owners: Readonly<Record<string, OwnerSource>>
  /** The file behind each of the bundle's tours. */
  readonly tours: Readonly<Record<string, string>>
}

const parsed = new WeakMap<Texts, Map<string, Positions>>()

export function positionsIn(texts: Texts, file: string): Positions {
  const known = remembered(parsed, texts, () => new Map<string, Positions>())
  return entryOf(known, file, () => new Positions(file, own(texts, file) ?? ''))
}

export function locateOrigin(texts: Texts, { file, path }: Origin, aim?: Aim): Location {
  const positions = positionsIn(texts, file)
  return positions.between(positions.spanAt(path, aim))
}

/** A key may hold slashes itself, so the longest known entry is taken whole. */
function pathOf(keyed: string, entries: OwnerSource['entries']): Path {
  for (let end = keyed.length; end > 0; end = keyed.lastIndexOf('/', end - 1)) {
    const entry = own(entries, keyed.slice(0, end))
    if (entry) return [...entry, ...keyed.slice(end).split('/').slice(1)]
  }
  return keyed === '' ? [] : keyed.split('/')
}

/** The file and the path in it at which a site's value was written, or would be. */
export function originOf({ owners }: SourceMap, site: Site): Origin | undefined {
  const mark = site.indexOf('#')
  const owner = own(owners, site.slice(0, mark))
  return owner && originAt(owner.origin, pathOf(site.slice(mark + 1), owner.entries))
}

/** Where a site was written. A field that was left out gives the object that would hold it. */
export function locate(sourceMap: SourceMap, site: Site, aim?: Aim): Location {
  const inFile = locationOfFileSite(site)
  if (inFile) return { ...inFile, file: own(sourceMap.tours, inFile.file) ?? inFile.file }
  const origin = originOf(sourceMap, site)
  if (!origin) return { file: GAME_FILE, line: 1, column: 1 }
  return locateOrigin(sourceMap.texts, origin, aim)
}
