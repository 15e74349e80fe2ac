import type { JsonObject } from '../../base/json'
import { didYouMean, nearest } from '../../base/nearest'
import { capitalised, listed } from '../../base/words'
import type { FieldShape } from '../../kit/field-shape'
import { textIn, type Place } from '../../kit/place'
import { PART_OF_FAMILY } from '../../kit/vocabulary'
import type { Finding } from '../finding'
import { described, quoted } from '../words'
import type { CheckContext } from './context'

/** The field whose value says which other fields an object has. */
export const tagOf = (field: FieldShape): string | undefined =>
  field.type === 'variant' ? field.tag : field.type === 'pick' ? field.family : undefined

/** What a message calls the value at a place. */
export function labelOf({ step, parent }: Pick<Place, 'step' | 'parent'>): string {
  if (typeof step === 'string') return quoted(step)
  return typeof parent?.step === 'string' ? `An entry of ${quoted(parent.step)}` : 'This'
}

/** What a message calls the object at a place, when it speaks of its fields. */
export function ownerLabel(place: Place): string {
  const { field, value, parent } = place
  const tag = tagOf(field)
  if (tag) return `The ${tag} ${quoted(textIn(value, tag) ?? '')}`
  if (field.type === 'fieldsOf' && field.what !== 'table')
    return `The ${field.what} ${quoted(textIn(parent?.value, field.in) ?? '')}`
  if (!parent) return `This ${textIn(value, 'kind') ?? 'object'}`
  return /^An? [a-z ]{1,20}(?=[.,:])/.exec(field.description)?.[0] ?? capitalised(labelOf(place))
}

/** Why an object's tag picks no fields. */
export function tagFinding(
  field: FieldShape,
  tag: string,
  object: JsonObject,
  context: CheckContext,
): Finding {
  const part = field.type === 'pick' ? PART_OF_FAMILY[field.family] : undefined
  const known = part
    ? [...context.names.vocabulary[part].keys()]
    : Object.keys(field.type === 'variant' ? field.cases : {})
  const choices =
    known.length > 0 ? `Choose from ${listed(known)}.` : `The game's kits have no ${tag}.`
  const typed = textIn(object, tag)
  if (typed !== undefined) {
    const meant = nearest(typed, known)
    const hint = meant ? didYouMean(meant, [meant]) : choices
    const unknown = { code: 'field.choice', message: `There is no ${tag} ${quoted(typed)}.`, hint }
    return { ...((part && context.missingKit(typed, part)) ?? unknown), path: [tag] }
  }
  if (object[tag] !== undefined) {
    const message = `"${tag}" should be a name in quotes, not ${described(object[tag])}.`
    return { code: 'field.type', path: [tag], message, hint: choices }
  }
  const key =
    nearest(tag, Object.keys(object)) ??
    Object.keys(object).find((each) => known.includes(textIn(object, each) ?? ''))
  if (key === undefined)
    return {
      code: 'field.missing',
      path: [],
      message: `This needs "${tag}", to say which it is.`,
      hint: choices,
    }
  return {
    code: 'field.unknown',
    path: [key],
    atKey: true,
    message: `There is no field ${quoted(key)} here.`,
    hint: didYouMean(tag, [tag]),
  }
}
