import type { Site } from '../base/diagnostic'
import { isList, isObject, type Json, type JsonObject } from '../base/json'
import { entryOf, mapValues } from '../base/records'
import type { NameRef } from '../expr/environment'
import { VALUE_TYPES, type ValueType } from '../expr/value'
import { NAME_TYPES } from './columns'
import type { DocumentKind } from './define-document'
import type { FieldShape } from './field-shape'
import { documentPlace, ownerOf, pathOf, textIn, walk, type Lookup } from './place'
import type { Part, Vocabulary } from './vocabulary'

export type AnyDocument = JsonObject & { readonly kind: string; readonly id: string }

export interface Definition {
  /** Where the name is written. A kit's own names have no site. */
  readonly site?: Site
  /** The object that the name is a field of, such as a variable with its default. */
  readonly holder?: Json | undefined
}

/** The spaces that kits fill, beside any names that documents add to them. */
export const KIT_SPACES: Readonly<Record<string, Part>> = {
  event: 'events',
  builder: 'builders',
  list: 'lists',
  bot: 'bots',
  command: 'commands',
}

/** The type that an Expr sees in a field of state, of an event or of a function. */
export function valueTypeOf({ type }: FieldShape): ValueType | undefined {
  if (type === 'number' || type === 'bool' || type === 'entity' || type === 'vec3') return type
  return ['string', 'enum', 'ref', 'color'].includes(type) ? 'string' : undefined
}

export function typeOfScalar(value: Json | undefined): ValueType | undefined {
  if (typeof value === 'boolean') return 'bool'
  if (typeof value === 'number') return 'number'
  return typeof value === 'string' ? 'string' : undefined
}

/** A space as seen from a site: a local one, such as `.state`, belongs to the site's document. */
export const spaceAt = (space: string, site: Site): string =>
  space.startsWith('.') ? `${ownerOf(site)}${space}` : space

/** A name that a document defines. */
export interface Defined extends NameRef, Definition {
  /** Where it stands in its document, if no other may define it. */
  readonly path?: readonly (string | number)[] | undefined
}

/** The names in a document, its own id first. They rest on no other document. */
export function definitionsIn(
  kind: DocumentKind,
  document: AnyDocument,
  lookup: Lookup,
): Defined[] {
  const { id } = document
  const defined: Defined[] = [{ space: kind.kind, name: id, site: `${id}#id`, holder: document }]
  if (kind.role) defined.push({ space: kind.role, name: id, site: `${id}#id`, holder: document })
  walk(documentPlace(kind, document), lookup, (place) => {
    const { field, value: name = field.default, site, parent } = place
    if (field.type !== 'name' || typeof name !== 'string') return
    const path = field.many ? undefined : pathOf(place)
    defined.push({ space: spaceAt(field.space, site), name, site, holder: parent?.value, path })
  })
  return defined
}

/** Every name that a game defines, by space. It takes malformed documents in its stride. */
export class Names implements Lookup {
  private readonly spaces = new Map<string, Map<string, Definition>>()

  constructor(
    readonly vocabulary: Vocabulary,
    documents: readonly AnyDocument[],
  ) {
    for (const [space, part] of Object.entries(KIT_SPACES)) {
      for (const name of vocabulary[part].keys()) this.define(space, name, {})
    }
    for (const document of documents) {
      const kind = vocabulary.documents.get(document.kind)
      for (const each of kind ? definitionsIn(kind, document, this) : []) {
        this.define(each.space, each.name, each)
      }
    }
  }

  /** Adds a name that no document defines: a `sequence`, a `tour`, a `media` file. */
  define(space: string, name: string, definition: Definition): void {
    const names = entryOf(this.spaces, space, () => new Map<string, Definition>())
    if (!names.has(name)) names.set(name, definition)
  }

  in(space: string): ReadonlyMap<string, Definition> {
    return this.spaces.get(space) ?? new Map()
  }

  /** An Expr does not say whose state it reads, so a local space there is that of every document. */
  meantBy(space: string): string[] {
    if (!space.startsWith('.')) return [space]
    return [...this.spaces.keys()].filter((each) => each.endsWith(space))
  }

  /** The names that an Expr may mean in a space. */
  namesIn(space: string): Set<string> {
    return new Set(this.meantBy(space).flatMap((each) => [...this.in(each).keys()]))
  }

  /** The space in which a name that an Expr uses is defined, or else the one that was asked for. */
  holderOf(space: string, name: string): string {
    return this.meantBy(space).find((each) => this.has(each, name)) ?? space
  }

  has(space: string, name: string): boolean {
    return this.spaces.get(space)?.has(name) ?? false
  }

  varType(name: string): ValueType | undefined {
    const holder = this.in('var').get(name)?.holder
    return isObject(holder) ? typeOfScalar(holder.default) : undefined
  }

  /** The space that an entity's value is a name in, unless it is any text. */
  spaceOfValue(name: string): string | undefined {
    const type = textIn(this.in('value').get(name)?.holder, 'type')
    return NAME_TYPES.find((known) => known === type)
  }

  eventFields(event: string): Readonly<Record<string, ValueType>> | undefined {
    const declared = this.vocabulary.events.get(event)
    if (declared) return mapValues(declared.fields ?? {}, (field) => valueTypeOf(field) ?? 'string')
    const holder = this.in('event').get(event)?.holder
    if (!isObject(holder)) return undefined
    const fields = (isList(holder.fields) ? holder.fields : []).flatMap((entry) => {
      const name = textIn(entry, 'name')
      const type = VALUE_TYPES.find((known) => known === textIn(entry, 'type'))
      return name && type ? [[name, type] as const] : []
    })
    return Object.fromEntries(fields)
  }
}
