import { isList, isObject, own, type Json } from '../../base/json'
import { defaultOf } from '../../kit/defaults'
import type { FieldShape, Fields } from '../../kit/field-shape'
import type { Names } from '../../kit/names'

export interface Salvager {
  readonly names: Names
  /** Told of each entry of a list or a map that is left out. */
  readonly dropped: (entry: string) => void
}

const isNumber = (value: Json | undefined) => typeof value === 'number' && Number.isFinite(value)

/**
 * As much of a value from outside, a save's or a command's, as a field can hold in this game.
 * Undefined if none of it fits.
 */
export function salvage(field: FieldShape, value: Json, by: Salvager): Json | undefined {
  switch (field.type) {
    case 'list':
      if (!isList(value)) return undefined
      return value.flatMap((entry) => {
        const kept = salvage(field.of, entry, by)
        if (kept === undefined) by.dropped(JSON.stringify(entry))
        return kept === undefined ? [] : [kept]
      })
    case 'map': {
      if (!isObject(value)) return undefined
      const entries = Object.entries(value).flatMap(([key, entry = null]) => {
        const kept = fits(field.keys, key, by.names) ? salvage(field.of, entry, by) : undefined
        if (kept === undefined) by.dropped(key)
        return kept === undefined ? [] : [[key, kept] as const]
      })
      return Object.fromEntries(entries)
    }
    case 'object':
      return salvageFields(field.fields, value, by)
    default:
      return fits(field, value, by.names) ? value : undefined
  }
}

function salvageFields(fields: Fields, value: Json, by: Salvager): Json | undefined {
  if (!isObject(value)) return undefined
  const kept: Record<string, Json> = {}
  for (const [name, field] of Object.entries(fields)) {
    const given = own(value, name)
    const held = given === undefined ? defaultOf(field) : salvage(field, given, by)
    if (held !== undefined) kept[name] = held
    else if (given !== undefined || !field.optional) return undefined
  }
  return kept
}

function fits(field: FieldShape, value: Json, names: Names): boolean {
  switch (field.type) {
    case 'number':
    case 'entity':
      return isNumber(value)
    case 'bool':
      return typeof value === 'boolean'
    case 'vec3':
      return isObject(value) && [value.x, value.y, value.z].every(isNumber)
    case 'enum':
      return field.values.some((known) => known === value)
    case 'ref':
      if (typeof value !== 'string') return false
      // Empty text is how state says "none", and a local name means nothing without its document.
      return value === '' || field.space.startsWith('.') || names.has(field.space, value)
    case 'string':
    case 'name':
    case 'color':
      return typeof value === 'string'
    default:
      return true
  }
}
