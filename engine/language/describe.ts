import { isList, isObject, own, type Json } from '../base/json'
import type { NameRef } from '../expr/environment'
import { isRequired } from '../kit/defaults'
import type { FieldShape } from '../kit/field-shape'
import { KIT_SPACES, type Definition, type Names } from '../kit/names'
import { textIn } from '../kit/place'
import { nounOf } from '../pack/check/context'
import type { Hover } from './queries'
import { DOCUMENT, STEP } from './shapes'

export type Facts = Hover['facts']

/** A field's name ends in its unit. */
const UNITS: Readonly<Record<string, string>> = {
  M: 'metres',
  Mps: 'metres a second',
  Sec: 'seconds',
  Ms: 'milliseconds',
  Min: 'minutes of game time',
  Hz: 'times a second',
  Deg: 'degrees',
  Dps: 'degrees a second',
  Db: 'decibels',
  Tiles: 'tiles',
  Levels: 'terrace levels',
  Ticks: 'ticks',
  Frames: 'ticks',
  Px: 'pixels',
  Em: 'letter heights',
  Mul: 'a multiplier',
}

export const unitOf = (name: string): string | undefined =>
  own(UNITS, /(?<=.)[A-Z][a-z]*$/.exec(name)?.[0] ?? '')

export function typeInWords(field: FieldShape): string {
  switch (field.type) {
    case 'number':
      return field.integer ? 'whole number' : 'number'
    case 'enum':
      return field.values.join(' | ')
    case 'scalar':
      return 'number | bool | string'
    case 'name':
      return `new ${nounOf(field.space)}`
    case 'ref':
      return nounOf(field.space)
    case 'expr':
      return typeof field.result === 'string' ? `${field.result} Expr` : 'Expr'
    case 'text':
      return 'words with {Expr}'
    case 'list':
      return `list of ${typeInWords(field.of)}`
    case 'map':
      return `${typeInWords(field.of)} by ${typeInWords(field.keys)}`
    case 'pick':
      return field.family
    case 'variant':
    case 'fieldsOf':
      return 'object'
    case 'json':
      return field === DOCUMENT ? 'document' : field === STEP ? 'step' : 'any JSON'
    default:
      return field.type
  }
}

function rangeInWords(field: FieldShape): string | undefined {
  if (field.type !== 'number' && field.type !== 'expr') return undefined
  const { min, max } = field
  if (min === undefined) return max === undefined ? undefined : `at most ${max}`
  return max === undefined ? `at least ${min}` : `${min} to ${max}`
}

export const factsAmong = (facts: Readonly<Record<string, string | undefined>>): Facts =>
  Object.entries(facts).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value] as const],
  )

export function factsOfField(name: string, field: FieldShape): Facts {
  const isNumber = field.type === 'number' || field.type === 'expr' || field.type === 'list'
  const hasDefault = field.default !== undefined && !isObject(field.default)
  return factsAmong({
    Unit: isNumber ? unitOf(name) : undefined,
    Range: rangeInWords(field),
    Default: hasDefault ? JSON.stringify(field.default) : isRequired(field) ? 'none' : undefined,
  })
}

const PROSE = ['description', 'why', 'name']

/** What a kit or an author wrote about a name. */
export function proseOf({ space, name }: NameRef, { holder }: Definition, names: Names): string {
  const part = own(KIT_SPACES, space)
  const declared = part && names.vocabulary[part].get(name)?.description
  return (
    declared ?? PROSE.map((key) => textIn(holder, key)).find((text) => text && text !== name) ?? ''
  )
}

const MOST_FACTS = 6

/** The single values that stand beside a name where it is defined, such as a knob's `min`. */
export function factsOfHolder(holder: Json | undefined, name: string): Facts {
  const isFact = ([key, value]: [string, Json | undefined]) =>
    ![...PROSE, 'kind', 'schemaVersion', '$schema'].includes(key) &&
    value !== name &&
    value !== undefined &&
    !isObject(value) &&
    !isList(value)
  return Object.entries(isObject(holder) ? holder : {})
    .filter(isFact)
    .slice(0, MOST_FACTS)
    .map(([key, value]) => [key, JSON.stringify(value)])
}
