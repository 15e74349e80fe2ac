import { ENTITY_ROOTS, Scope, type ValueType } from '../expr/value'
import type { EventFields } from './events'

/**
 * Makes the scope in which an event with these fields is answered. One scope serves every call,
 * so an answer that may be inside another needs a maker of its own.
 */
export function scopeOfEvent(types: Readonly<Record<string, ValueType>>) {
  const scope = new Scope()
  const roots = ENTITY_ROOTS.filter((root) => root !== 'it' && types[root] === 'entity')
  return (fields: EventFields): Scope => {
    scope.event = fields
    for (const root of roots) scope[root] = Number(fields[root])
    return scope
  }
}
