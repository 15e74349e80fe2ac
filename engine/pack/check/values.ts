import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv'
import type { Complaint } from '../../base/diagnostic'
import { isList, type Json, type JsonObject } from '../../base/json'
import { didYouMean } from '../../base/nearest'
import { entryOf, mapValues } from '../../base/records'
import { listed } from '../../base/words'
import type { FieldShape } from '../../kit/field-shape'
import type { Place } from '../../kit/place'
import { remembered } from '../remembered'
import { pieceOf } from '../schemas/piece'
import { described } from '../words'
import { labelOf } from './tags'

// Compiling one schema for all the vocabulary would cost more than the rest of a check together. So
// each value is checked against its own piece, and pieces that differ only in their bounds share
// one validator, which is handed the bounds as data.
const BOUNDS = ['minimum', 'maximum', 'minItems', 'maxItems', 'enum']
const ajv = new Ajv({
  $data: true,
  meta: false,
  validateSchema: false,
  strict: false,
  messages: false,
  code: { optimize: false },
})
const byOutline = new Map<string, ValidateFunction>()
const byField = new WeakMap<FieldShape, { validate: ValidateFunction; piece: JsonObject }>()

function errorIn(field: FieldShape, value: Json): ErrorObject | undefined {
  const { validate, piece } = remembered(byField, field, () => {
    const own = pieceOf(field)
    const outline = mapValues(own, (held, keyword) =>
      held !== undefined && BOUNDS.includes(keyword) ? { $data: `1/piece/${keyword}` } : held,
    )
    const compile = () => ajv.compile({ properties: { value: outline } })
    return { piece: own, validate: entryOf(byOutline, JSON.stringify(outline), compile) }
  })
  return validate({ value, piece }) ? undefined : validate.errors?.[0]
}

const EXPR_FORMS = {
  number: 'a number, or an Expr in quotes',
  bool: 'true, false or an Expr in quotes',
  string: 'an Expr in quotes that gives a string',
  entity: 'an Expr in quotes that gives an entity',
  vec3: 'an Expr in quotes, such as "vec(1, 0, 2)"',
}

const SCALAR = 'a number, true, false or text'

/** What a field takes, in words. */
function takenBy(field: FieldShape): string {
  switch (field.type) {
    case 'number':
      return field.integer ? 'a whole number' : 'a number'
    case 'bool':
      return 'true or false'
    case 'color':
      return 'a colour such as "#d9a066"'
    case 'enum':
      return listed(
        field.values.map((value) => `"${value}"`),
        'or',
      )
    case 'name':
      return field.spelling === 'identifier'
        ? 'a name of ASCII letters, digits and "_" that starts with no digit'
        : 'a name of ASCII letters, digits, "_", "-" and "."'
    case 'ref':
      return 'a name in quotes'
    case 'string':
      return field.pattern ? `text that fits ${field.pattern}` : 'text in quotes'
    case 'text':
    case 'entity':
      return 'text in quotes'
    case 'scalar':
      return SCALAR
    case 'vec3':
      return 'an object with the numbers x, y and z'
    case 'expr':
      return typeof field.result === 'string' ? EXPR_FORMS[field.result] : SCALAR
    case 'list':
      return 'a list'
    default:
      return 'an object'
  }
}

function hintFor(field: FieldShape, value: Json): string | undefined {
  const isText = typeof value === 'string'
  if (value === null) return 'To have no value, leave the field out.'
  if (field.type === 'list') return 'Put it in brackets: [ … ].'
  if (field.type === 'enum' && isText) {
    // `KeyR` for `r`, which is no nearer to it than to any other.
    const ending = field.values.find(
      (each) => each.match(/[A-Z\d][a-z]*$/)?.[0].toLowerCase() === value.toLowerCase(),
    )
    return didYouMean(ending ?? value, field.values)?.match(/^Did.*/)?.[0]
  }
  if (field.type === 'variant' && isText) return `Write {"${field.tag}": ${JSON.stringify(value)}}.`
  if (field.type === 'number' && isText) {
    return /^-?\d+(\.\d+)?$/.test(value) ? 'Take the quotes away.' : 'This field takes no Expr.'
  }
  if (field.type === 'bool' && (value === 'true' || value === 'false'))
    return 'Take the quotes away.'
  if (field.type === 'string' && typeof value === 'number') return `Write "${value}", in quotes.`
  return field.description
}

/** What is wrong with a value itself, whatever is inside it. `at` gives it its name. */
export function valueComplaint(
  field: FieldShape,
  value: Json,
  at: Pick<Place, 'step' | 'parent'>,
): Complaint | undefined {
  const error = errorIn(field, value)
  if (!error) return undefined
  const { keyword, params } = error
  const label = labelOf(at)
  const bound = `${keyword.startsWith('min') ? 'at least' : 'at most'} ${params.limit}`
  if (keyword === 'minimum' || keyword === 'maximum') {
    return { code: 'field.range', message: `${label} should be ${bound}, not ${described(value)}.` }
  }
  if (isList(value) && keyword.endsWith('Items')) {
    const entries = params.limit === 1 ? 'entry' : 'entries'
    return {
      code: 'field.range',
      message: `${label} should have ${bound} ${entries}, not ${value.length}.`,
    }
  }
  return {
    code: keyword === 'type' ? 'field.type' : 'field.value',
    message: `${label} should be ${takenBy(field)}, not ${described(value)}.`,
    hint: hintFor(field, value),
  }
}
