import { siteIn, type Site } from '../base/diagnostic'
import { isList, isObject, own, type Json, type JsonObject } from '../base/json'
import { mapValues } from '../base/records'
import type { ValueType } from '../expr/value'
import { rowFields } from './columns'
import type { DocumentKind } from './define-document'
import type { FieldShape, Fields, ShapeOf } from './field-shape'
import { asWritten } from './or-expr'
import { pickedFields, type Vocabulary } from './vocabulary'

/** A value in a document, with the field that says what it means. The value may be malformed. */
export interface Place {
  readonly field: FieldShape
  readonly value: Json | undefined
  readonly site: Site
  readonly parent?: Place
  /** Its key or index in the parent's value. */
  readonly step?: string | number
}

/** What it takes to know a place's fields. `Names` is one. */
export interface Lookup {
  readonly vocabulary: Vocabulary
  eventFields(event: string): Readonly<Record<string, ValueType>> | undefined
}

export function documentPlace(kind: DocumentKind, document: JsonObject & { id: string }): Place {
  const { description, fields, scope } = kind
  return {
    field: { type: 'object', description, fields, scope },
    value: document,
    site: `${document.id}#`,
  }
}

/** The text in a field of an object, if that is what it holds. */
export function textIn(value: Json | undefined, name: string): string | undefined {
  const found = isObject(value) ? own(value, name) : undefined
  return typeof found === 'string' ? found : undefined
}

/**
 * The fields of the object at a place, beside its tag if it has one. Undefined where it is no
 * object, or where they depend on a name that is unknown.
 */
export function fieldsAt({ field, value, parent }: Place, lookup: Lookup): Fields | undefined {
  switch (field.type) {
    case 'object':
      return field.fields
    case 'variant':
      return own(field.cases, textIn(value, field.tag) ?? '')?.fields
    case 'pick':
      return pickedFields(lookup.vocabulary, field.family, textIn(value, field.family) ?? '')
    case 'fieldsOf':
      if (field.what === 'table') return rowFields(parent?.parent?.value)
      return fieldsNamedBy(field.what, textIn(parent?.value, field.in) ?? '', lookup)
    default:
      return undefined
  }
}

function fieldsNamedBy(
  what: 'event' | 'builder',
  name: string,
  lookup: Lookup,
): Fields | undefined {
  if (what === 'builder') return lookup.vocabulary.builders.get(name)?.params
  const types = lookup.eventFields(name)
  return (
    types &&
    mapValues(types, (result) => ({ type: 'expr', result, description: `A field of ${name}.` }))
  )
}

/** What a list's entry is called in a path: its key, if the list has keys and the entry has one. */
export function keyOf(list: ShapeOf<'list'>, entry: Json): string | undefined {
  if (list.key === true) return isObject(entry) || isList(entry) ? undefined : String(entry)
  return list.key === undefined ? undefined : textIn(entry, list.key)
}

/** The places directly inside a place, declared fields that were left out included. */
export function childrenOf(parent: Place, lookup: Lookup): Place[] {
  const { field, value } = parent
  if (typeof value !== 'object') return []
  const within = siteIn(parent.site, '')
  const child = (inner: FieldShape, held: Json | undefined, step: string | number, key = step) => ({
    field: asWritten(inner, held),
    value: held,
    site: `${within}${key}`,
    parent,
    step,
  })
  if (field.type === 'list') {
    if (!isList(value)) return []
    return value.map((entry, index) => child(field.of, entry, index, keyOf(field, entry)))
  }
  if (!isObject(value)) return []
  if (field.type === 'map') {
    return Object.entries(value).map(([key, entry]) => child(field.of, entry, key))
  }
  const fields = Object.entries(fieldsAt(parent, lookup) ?? {})
  // Not destructured: a check is over before an engine has optimised an iterator away.
  return fields.map((entry) => child(entry[1], own(value, entry[0]), entry[0]))
}

/** Visits a place and everything in it, parents first. */
export function walk(place: Place, lookup: Lookup, visit: (place: Place) => void): void {
  visit(place)
  for (const child of childrenOf(place, lookup)) walk(child, lookup, visit)
}

/** The keys and indexes that lead from the outermost place to this one. */
export const pathOf = ({ parent, step }: Place): (string | number)[] =>
  parent && step !== undefined ? [...pathOf(parent), step] : []

export const ownerOf = (site: Site): string => site.slice(0, site.indexOf('#'))
