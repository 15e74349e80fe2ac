import { isObject } from '../../base/json'
import type { NameRef } from '../../expr/environment'
import type { DocumentKind } from '../../kit/define-document'
import { spaceAt, type AnyDocument, type Definition, type Names } from '../../kit/names'
import { documentPlace, ownerOf, pathOf, walk, type Lookup } from '../../kit/place'
import type { Finding } from '../finding'
import type { Path } from '../origin'
import { quoted } from '../words'
import { nounOf } from './context'

/** A name that a document defines. `path` is set if no other may define it. */
export interface Defined extends NameRef, Definition {
  readonly path?: Path | undefined
}

/** The names in a document, its own id first. They rest on no other document. */
export function definitionsIn(
  kind: DocumentKind,
  document: AnyDocument,
  lookup: Lookup,
): Defined[] {
  const defined: Defined[] = [
    { space: kind.kind, name: document.id, site: `${document.id}#id`, holder: document },
  ]
  walk(documentPlace(kind, document), lookup, (place) => {
    const { field, value, site, parent } = place
    if (field.type === 'name' && typeof value === 'string') {
      const path = field.many ? undefined : pathOf(place)
      defined.push({
        space: spaceAt(field.space, site),
        name: value,
        site,
        holder: parent?.value,
        path,
      })
    } else if (field.type === 'map' && field.keys.type === 'name' && isObject(value)) {
      const space = spaceAt(field.keys.space, site)
      for (const name of Object.keys(value)) defined.push({ space, name, site: `${site}/${name}` })
    }
  })
  return defined
}

/** Adds a name to a game's, unless it is taken. */
export function define(defined: Defined, names: Names): Finding | undefined {
  const { space, name, path, site = '' } = defined
  const first = path && names.has(space, name) ? names.in(space).get(name) : undefined
  if (!first || !path) {
    names.define(space, name, defined)
    return undefined
  }
  const owner = first.site === undefined ? 'a kit' : ownerOf(first.site)
  const isLocal = owner === ownerOf(site)
  return {
    code: 'name.repeated',
    path,
    message: `The ${nounOf(space)} ${quoted(name)} is declared twice: here, and ${isLocal ? 'above' : `by ${owner}`}.`,
    hint:
      isLocal || !first.site
        ? 'Rename this one.'
        : `Rename one, or change the other with an Edit of ${owner}.`,
  }
}
