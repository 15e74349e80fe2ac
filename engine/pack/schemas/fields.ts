import Type, { type TSchema } from 'typebox'
import { mapValues } from '../../base/records'
import { isRequired } from '../../kit/defaults'
import type { Family, FieldShape, Fields } from '../../kit/field-shape'
import { PART_OF_FAMILY, pickedFields, type Vocabulary } from '../../kit/vocabulary'
import { pieceOf } from './piece'

export const DIALECT = 'https://json-schema.org/draft/2020-12/schema'

export const FAMILIES = ['action', 'component', 'pass', 'task'] as const satisfies Family[]

export const definition = (name: string): TSchema => Type.Ref(`#/$defs/${name}`)

export const closed = (properties: Record<string, TSchema>, options?: object): TSchema =>
  Type.Object(properties, { additionalProperties: false, ...options })

/** JSON Schema has no empty union or enum. */
export const oneOf = (cases: readonly TSchema[]): TSchema =>
  cases.length > 0 ? { oneOf: cases } : Type.Never()
export const among = (names: Iterable<string>): TSchema => {
  const values = [...names]
  return values.length > 0 ? Type.Enum(values) : Type.Never()
}

/** Puts fields' pieces together into whole schemas. A pick refers to its family in `$defs`. */
export class FieldSchemas {
  /** `areOptional` is for a document that may inherit what it leaves out. */
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly areOptional = false,
  ) {}

  of(field: FieldShape): TSchema {
    return { description: field.description, default: field.default, ...this.shape(field) }
  }

  /** `more` adds properties that must be given, or replaces those of fields. */
  object(fields: Fields, more: Record<string, TSchema> = {}): TSchema {
    const properties = mapValues(fields, (field) =>
      isRequired(field) && !this.areOptional ? this.of(field) : Type.Optional(this.of(field)),
    )
    const byBuilder = Object.entries(fields).flatMap(([name, field]) =>
      field.type === 'fieldsOf' && field.what === 'builder'
        ? this.builderCases(field.in, name)
        : [],
    )
    return closed(
      { ...more, ...properties, ...more },
      byBuilder.length > 0 ? { allOf: byBuilder } : {},
    )
  }

  family(family: Family): TSchema {
    const words = [...this.vocabulary[PART_OF_FAMILY[family]]]
    return oneOf(
      words.map(([id, { description }]) =>
        this.tagged(family, id, description, pickedFields(this.vocabulary, family, id) ?? {}),
      ),
    )
  }

  private tagged(tag: string, id: string, description: string, fields: Fields): TSchema {
    return { description, ...this.object(fields, { [tag]: Type.Literal(id, { description }) }) }
  }

  private builderCases(sibling: string, name: string): TSchema[] {
    return [...this.vocabulary.builders.keys()].map((id) => ({
      if: Type.Object({ [sibling]: Type.Literal(id) }),
      then: Type.Object({ [name]: Type.Optional(definition(id)) }),
    }))
  }

  private shape(field: FieldShape): TSchema {
    switch (field.type) {
      case 'list':
        return { ...pieceOf(field), items: this.of(field.of) }
      case 'map':
        return {
          ...pieceOf(field),
          propertyNames: pieceOf(field.keys),
          additionalProperties: this.of(field.of),
        }
      case 'object':
        return this.object(field.fields)
      case 'variant':
        return oneOf(
          Object.entries(field.cases).map(([id, each]) =>
            this.tagged(field.tag, id, each.description, each.fields),
          ),
        )
      case 'pick':
        return definition(field.family)
      default:
        return pieceOf(field)
    }
  }
}
