import { isRequired } from '../../kit/defaults'
import type { FieldShape, Fields, Range } from '../../kit/field-shape'
import { nounOf } from '../check/context'

export const code = (text: string): string => `\`${text}\``

/** Blocks with a blank line between them. An empty one is left out. */
export const page = (title: string, blocks: readonly string[]): string =>
  `${[`# ${title}`, '<!-- Written by `npm run generate`, from the declarations. -->', ...blocks].filter(Boolean).join('\n\n')}\n`

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return ''
  const line = (cells: readonly string[]) =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n')
}

function within({ min, max }: Range): string {
  if (min === undefined) return max === undefined ? '' : ` ≤ ${max}`
  return max === undefined ? ` ≥ ${min}` : ` ${min} to ${max}`
}

export function typeOf(field: FieldShape): string {
  switch (field.type) {
    case 'number':
      return (field.integer ? 'integer' : 'number') + within(field)
    case 'enum':
      return field.values.map(code).join(', ')
    case 'name':
      return `new ${nounOf(field.space)}`
    case 'ref':
      return nounOf(field.space) + (field.orExpr ? ', or an Expr for one' : '')
    case 'color':
      return field.orExpr ? 'color, or an Expr for one' : 'color'
    case 'expr':
      if (typeof field.result !== 'string') return "Expr of the variable's type"
      return `${field.result} Expr${within(field)}`
    case 'text':
      return 'text with `{Expr}`'
    case 'list':
      return `list of ${typeOf(field.of)}${typeof field.key === 'string' ? ` by ${code(field.key)}` : ''}`
    case 'map':
      return `${typeOf(field.keys)} → ${typeOf(field.of)}`
    case 'variant':
      return `object by ${code(field.tag)}`
    case 'pick':
      return field.family
    case 'fieldsOf':
      return `fields of the ${field.what}`
    default:
      return field.type
  }
}

function leftOut(field: FieldShape): string {
  if (isRequired(field)) return 'required'
  const text = JSON.stringify(field.default)
  return field.default === undefined || text === '{}' || text === '""' ? '' : code(text)
}

/** A row for each field, then rows for those inside it. Fields that are the same as ones above refer to them. */
function rowsOf(fields: Fields, prefix: string, shown: Map<object, string>): string[][] {
  return Object.entries(fields).flatMap(([name, field]) => {
    const path = prefix + name
    const inner = field.type === 'list' || field.type === 'map' ? field.of : field
    const row = [code(path), typeOf(field), leftOut(field), field.description]
    const parts =
      inner.type === 'object' ? inner.fields : inner.type === 'variant' ? inner.cases : undefined
    const earlier = parts && shown.get(parts)
    if (earlier) return [row.with(3, `${field.description} As ${code(earlier)}.`)]
    if (parts) shown.set(parts, path)
    const below = inner === field ? path : `${path}[]`
    if (inner.type === 'object') return [row, ...rowsOf(inner.fields, `${below}.`, shown)]
    if (inner.type !== 'variant') return [row]
    const cases = Object.entries(inner.cases).flatMap(([id, each]) => [
      [code(`${below}(${id})`), `${code(inner.tag)} is ${code(id)}`, '', each.description],
      ...rowsOf(each.fields, `${below}(${id}).`, shown),
    ])
    return [row, ...cases]
  })
}

export const fieldTable = (fields: Fields = {}, shown = new Map<object, string>()): string =>
  table(['Field', 'Takes', 'Default', 'Meaning'], rowsOf(fields, '', shown))
