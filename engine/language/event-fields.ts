import { ENTITY_ROOTS } from '../expr/value'
import type { FieldShape } from '../kit/field-shape'
import type { Names } from '../kit/names'
import { textIn, type Place } from '../kit/place'
import { STEP } from './shapes'

// The fields of an author's event are names too, in a space that is that event's own.

const [OPENING, ENDING] = ['event:', '.field']

/** Undefined for a kit's event, whose fields no document defines. */
export const fieldsSpaceOf = (event: string | undefined, names: Names): string | undefined =>
  names.in('event').get(event ?? '')?.site ? `${OPENING}${event}${ENDING}` : undefined

export const eventOfSpace = (space: string): string | undefined =>
  space.startsWith(OPENING) ? space.slice(OPENING.length, -ENDING.length) : undefined

function nearestText(place: Place | undefined, name: string): string | undefined {
  return place && (textIn(place.value, name) ?? nearestText(place.parent, name))
}

/** The event that a field's text names a field of. `holder` is the place around that text. */
export function eventOfText(field: FieldShape, holder: Place | undefined): string | undefined {
  if (field.type === 'name' && field.space === '.eventField') return nearestText(holder, 'id')
  return field.type === 'string' && field.ofEventIn
    ? nearestText(holder, field.ofEventIn)
    : undefined
}

/** The event that a key of this object names a field of: an `emit`'s `fields`, or its arguments as a step. */
export function eventOfKey({ field, value, parent, step }: Place, key: string): string | undefined {
  if (field.type === 'fieldsOf' && field.what === 'event') return textIn(parent?.value, field.in)
  const isEmitting = parent?.field === STEP && textIn(parent.value, 'action') === 'emit'
  return isEmitting && step === 'args' && key !== 'event' ? textIn(value, 'event') : undefined
}

/** Whether an Expr may read a field of this name as a root, with no `event.` before it. */
export const isRoot = (name: string): boolean =>
  name !== 'it' && ENTITY_ROOTS.some((root) => root === name)
