import { own } from '../base/json'
import type { NameRef } from '../expr/environment'
import { textIn } from '../kit/place'
import { locate } from '../pack/source-map'
import { valueOfString } from './embedded'
import { touches } from './json-tree'
import { occurrencesAt, occurrencesOf } from './occurrences'
import type { Pack } from './pack'
import type { FileRange, Match } from './queries'
import { documentOf, pathAt } from './spots'
import type { TextFile } from './text-file'

export const namesAt = (file: TextFile, offset: number): NameRef[] =>
  occurrencesAt(file, offset).map(({ space, name }) => ({ space, name }))

export const references = (pack: Pack, names: readonly NameRef[]): Match[] =>
  occurrencesOf(pack, names).map((found) => found.file.matchOf(found))

/** A step of an Edit's path leads to what it changes: the list entry or field in its target. */
function changedPart(file: TextFile, offset: number): FileRange[] {
  const spot = file.spotAt(offset)
  if (!spot?.node) return []
  const index = valueOfString(file.text, spot.node).indexAt(offset)
  const site = pathAt(spot, file.game)?.find((step) => touches(step, index))?.to?.site
  if (site === undefined) return []
  const found = locate(file.game.sourceMap, site)
  return [{ endLine: found.line, endColumn: found.column, ...found }]
}

export function definitions(pack: Pack, file: TextFile, offset: number): FileRange[] {
  const names = namesAt(file, offset)
  const [here] = names
  if (!here) return changedPart(file, offset)
  const tour = here.space === 'tour' ? own(pack.game.sourceMap.tours, here.name) : undefined
  if (tour !== undefined) return [{ file: tour, line: 1, column: 1, endLine: 1, endColumn: 1 }]
  return occurrencesOf(pack, names)
    .filter(({ defines }) => defines)
    .map((found) => found.file.locate(found))
}

export function documentAt(
  file: TextFile,
  offset: number,
): { id: string; kind: string } | undefined {
  // A file of one document is about it wherever the cursor is.
  const { value } = documentOf(file.spotAt(offset) ?? file.roots[0])?.place ?? {}
  const id = textIn(value, 'id')
  const kind = textIn(value, 'kind')
  return id !== undefined && kind !== undefined ? { id, kind } : undefined
}
