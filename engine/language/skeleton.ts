import type { Json } from '../base/json'
import { defaultOf, isRequired } from '../kit/defaults'
import type { FieldShape, Fields } from '../kit/field-shape'
import type { Game } from './game'
import { DOCUMENT, type Form } from './shapes'

export const escapeSnippet = (text: string): string => text.replace(/[$}\\]/g, '\\$&')

/** What a snippet comes to with nothing typed into it, indented by two spaces. */
export const plainText = (snippet: string): string =>
  snippet
    .replace(/\$\{\d+:((?:\\.|[^\\}])*)\}|\$\d+/g, '$1')
    .replace(/\\([$}\\])/g, '$1')
    .replaceAll('\t', '  ')

const holdsActions = (field: FieldShape) =>
  field.type === 'list' && field.of.type === 'pick' && field.of.family === 'action'

/** Writes the least that a field needs, as a snippet with a stop at each thing to fill in. */
export class Skeleton {
  private stops = 0

  constructor(private readonly game: Game) {}

  value(field: FieldShape): string {
    const usual = defaultOf(field)
    const [form] = this.game.shapes.formsOf(field)
    if (form) return `{ ${this.stop()} }`
    switch (field.type) {
      case 'number':
        return this.literal(usual ?? Math.min(Math.max(0, field.min ?? 0), field.max ?? Infinity))
      case 'bool':
        return this.literal(usual !== true)
      case 'scalar':
      case 'json':
        return this.literal(0)
      case 'color':
        return this.literal(usual ?? '#808080')
      case 'expr':
        return this.literal(usual ?? (field.result === 'number' ? Math.max(1, field.min ?? 0) : ''))
      case 'list':
        return `[${this.stop()}]`
      case 'object':
        return `{ ${this.fields(field.fields).join(', ') || this.stop()} }`
      case 'map':
      case 'fieldsOf':
        return `{ ${this.stop()} }`
      default:
        return `"${this.stop()}"`
    }
  }

  /** `"key": value` for each field that must be given, and for the first list of actions. */
  fields(fields: Fields, given: Readonly<Record<string, Json>> = {}): string[] {
    const body = Object.values(fields).find(holdsActions)
    return Object.entries(fields).flatMap(([name, field]) => {
      if (Object.hasOwn(given, name))
        return `"${name}": ${escapeSnippet(JSON.stringify(given[name]))}`
      return isRequired(field) || field === body ? `"${name}": ${this.value(field)}` : []
    })
  }

  /** A form's tag and the fields that it needs. */
  form({ tag, id, fields }: Form, of: FieldShape, documentId?: string): string[] {
    const head = `"${tag}": "${id}"`
    if (of !== DOCUMENT) return [head, ...this.fields(fields)]
    const { id: _id, ...others } = fields
    const prefix = this.game.names.vocabulary.documents.get(id)?.prefix
    const name =
      documentId === undefined ? `${prefix}${this.stop('name')}` : escapeSnippet(documentId)
    return [head, `"id": "${name}"`, ...this.fields(others)]
  }

  /** A whole object of a form. A document has a line for each field. */
  whole(form: Form, of: FieldShape, documentId?: string): string {
    const fields = this.form(form, of, documentId)
    return of === DOCUMENT ? `{\n\t${fields.join(',\n\t')}\n}` : `{ ${fields.join(', ')} }`
  }

  private literal(value: Json): string {
    const written = JSON.stringify(value)
    return typeof value === 'string' ? `"${this.stop(written.slice(1, -1))}"` : this.stop(written)
  }

  private stop(placeholder = ''): string {
    const number = ++this.stops
    return placeholder ? `\${${number}:${escapeSnippet(placeholder)}}` : `$${number}`
  }
}
