import { isList, type Json } from '../base/json'
import type { FieldShape } from './field-shape'
import { childrenOf, type Lookup, type Place } from './place'

/** What a field holds when it is left out. */
export function defaultOf(field: FieldShape): Json | undefined {
  if (field.default !== undefined || field.optional) return field.default
  if (field.type === 'list') return []
  return field.type === 'map' ? {} : undefined
}

/** Whether an author must write the field. */
export const isRequired = (field: FieldShape): boolean =>
  !field.optional &&
  (defaultOf(field) === undefined ||
    (field.type === 'list' && field.default === undefined && (field.minItems ?? 0) > 0))

/** The value at a place with every default filled in. What no field declares is kept as it is. */
export function withDefaults(place: Place, lookup: Lookup): Json | undefined {
  const value = place.value === undefined ? defaultOf(place.field) : place.value
  if (typeof value !== 'object') return value
  const children = childrenOf(value === place.value ? place : { ...place, value }, lookup)
  if (children.length === 0) return value
  if (isList(value)) return children.map((child) => withDefaults(child, lookup) ?? null)
  const entries: unknown[][] = Object.entries(value ?? {})
  for (const child of children) {
    const held = withDefaults(child, lookup)
    if (held !== undefined) entries.push([child.step, held])
  }
  return Object.fromEntries(entries)
}
