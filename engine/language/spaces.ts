import type { Site } from '../base/diagnostic'
import type { NameRef } from '../expr/environment'
import type { FieldShape } from '../kit/field-shape'
import { spaceAt, type Definition, type Names } from '../kit/names'

/** The ids of documents of every kind, as an Edit's target is one. */
const ANY_DOCUMENT = 'document'

export const ARCHETYPE_PREFIX = 'arch.'

/** The space that a field's text is a name in. */
export function spaceOf(shape: FieldShape): string | undefined {
  if (shape.type === 'string') return shape.among
  return shape.type === 'name' || shape.type === 'ref' ? shape.space : undefined
}

/**
 * The spaces of the game that a declared space may mean at a site. A local one is its document's.
 * Where that has none, as when a rule compares a machine's state, it is any document's.
 */
function spacesAt(names: Names, space: string, site: Site): string[] {
  if (space === ANY_DOCUMENT) return [...names.vocabulary.documents.keys()]
  const actors = [...names.vocabulary.documents.values()].filter(({ role }) => role === space)
  if (actors.length > 0) return actors.map(({ kind }) => kind)
  const own = spaceAt(space, site)
  if (!space.startsWith('.') || names.in(own).size > 0) return [own]
  return names.meantBy(space)
}

export const namesAt = (names: Names, space: string, site: Site): Map<string, Definition> =>
  new Map(spacesAt(names, space, site).flatMap((each) => [...names.in(each)]))

/** What a name may mean at a site. One that nothing defines still means something in its space. */
export function meaningsOf(names: Names, { space, name }: NameRef, site: Site): NameRef[] {
  const defining = spacesAt(names, space, site).filter((each) => names.has(each, name))
  const spaces = defining.length > 0 ? defining : [spaceAt(space, site)]
  return spaces.map((each) => ({ space: each, name }))
}
