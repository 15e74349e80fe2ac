import { isObject, own, type Json } from '../base/json'
import { mapValues } from '../base/records'
import { field } from '../kit/field'
import type { FieldShape, Fields } from '../kit/field-shape'
import { valueTypeOf, type Names } from '../kit/names'
import { fieldsAt, textIn, type Place } from '../kit/place'
import { PART_OF_FAMILY, pickedFields } from '../kit/vocabulary'
import { FORMAT } from '../pack/check/actions-format'
import { ENVELOPE } from '../pack/envelope'

/** One of the things that an object may be, told by its tag: a kind, an action, a widget. */
export interface Form {
  readonly tag: string
  readonly id: string
  readonly description: string
  readonly fields: Fields
  readonly kit?: string | undefined
}

/** Any document, and any step of a sequence. Their forms come from the game's vocabulary. */
export const DOCUMENT: FieldShape = { type: 'json', description: 'A document.' }
export const STEP: FieldShape = { type: 'json', description: 'A step.' }
export const COMMAND: FieldShape = { type: 'json', description: 'A command.' }

const steps = ({ description }: FieldShape, minItems = 0) =>
  field.list(STEP, description, { minItems })
const onFailure = steps(FORMAT.action.onFailure)

export const WAIT_STEP: Fields = FORMAT.waitFrames

export const ACTOR = field.object({ actor: field.string("An entity's id.") }, 'An entity.')

const sequence = field.object(
  {
    ...FORMAT.sequence,
    name: field.name('sequence', FORMAT.sequence.name.description, { spelling: 'dotted' }),
    steps: steps(FORMAT.sequence.steps, 1),
  },
  'A sequence.',
)

export const SEQUENCES_FILE = field.object(
  {
    ...FORMAT.file,
    version: field.integer(FORMAT.file.version.description, { min: 1, max: 1 }),
    sequences: field.list(sequence, FORMAT.file.sequences.description, {
      key: 'name',
      minItems: 1,
    }),
  },
  'A file of sequences.',
)

/** As the argument of a condition, a string is an Expr unless the function takes a string. */
function asArgument(declared: FieldShape): FieldShape {
  const result = valueTypeOf(declared)
  if (result === undefined || result === 'string') return declared
  return { type: 'expr', result, description: declared.description }
}

/** Tells which fields an object may have, in documents, sequences and the JSON of tours alike. */
export class Shapes {
  private readonly known = new Map<FieldShape, readonly Form[]>()

  constructor(private readonly names: Names) {}

  formsOf(shape: FieldShape): readonly Form[] {
    const forms = this.known.get(shape) ?? this.listForms(shape)
    this.known.set(shape, forms)
    return forms
  }

  formAt({ field: shape, value }: Pick<Place, 'field' | 'value'>): Form | undefined {
    return this.formsOf(shape).find(({ tag, id }) => textIn(value, tag) === id)
  }

  /** The fields that an object may have, its tag first. With no known tag, only the tags. */
  fieldsAt(place: Place): Fields {
    const forms = this.formsOf(place.field)
    if (forms.length === 0) return fieldsAt(place, this.names) ?? {}
    const tagField = (tag: string) => field.string(`Which ${tag} this is.`)
    const form = this.formAt(place)
    if (form) return { [form.tag]: tagField(form.tag), ...this.fieldsOfForm(form, place) }
    const tags = Object.fromEntries(forms.map(({ tag }) => [tag, tagField(tag)]))
    return place.field === STEP ? { ...tags, ...WAIT_STEP } : tags
  }

  /** As a step, `emit` takes the fields of its event as further arguments. */
  private fieldsOfForm({ fields }: Form, { field: shape, value }: Place): Fields {
    const { args } = fields
    if (shape !== STEP || args?.type !== 'object') return fields
    const given: Json | undefined = isObject(value) ? own(value, 'args') : undefined
    const parent = { field: args, value: given, site: '' }
    const spread = Object.entries(args.fields).flatMap(([name, inner]): [string, FieldShape][] =>
      inner.type === 'fieldsOf'
        ? Object.entries(fieldsAt({ ...parent, field: inner, parent }, this.names) ?? {})
        : [[name, inner]],
    )
    return { ...fields, args: { ...args, fields: Object.fromEntries(spread) } }
  }

  private listForms(shape: FieldShape): Form[] {
    const { vocabulary } = this.names
    if (shape === DOCUMENT) return this.documentForms()
    if (shape === STEP) return this.stepForms()
    if (shape === COMMAND) {
      return [...vocabulary.commands].map(([id, { description, kit, args = {} }]) => ({
        tag: 'command',
        id,
        description,
        kit,
        fields: args,
      }))
    }
    if (shape.type === 'variant') {
      return Object.entries(shape.cases).map(([id, each]) => ({ ...each, tag: shape.tag, id }))
    }
    if (shape.type !== 'pick') return []
    const { family } = shape
    return [...vocabulary[PART_OF_FAMILY[family]]].map(([id, { description, kit }]) => ({
      tag: family,
      id,
      description,
      kit,
      fields: pickedFields(vocabulary, family, id) ?? {},
    }))
  }

  private documentForms(): Form[] {
    const { kind: _tag, id, ...envelope } = ENVELOPE
    return [...this.names.vocabulary.documents.values()].map((declared) => ({
      tag: 'kind',
      id: declared.kind,
      description: declared.description,
      kit: declared.kit,
      fields: {
        id: field.name(declared.kind, id.description, { spelling: 'dotted' }),
        ...declared.fields,
        ...envelope,
      },
    }))
  }

  private stepForms(): Form[] {
    const args = (fields: Fields) => field.object(fields, 'Its arguments.')
    const flat = (fields: Fields) =>
      Object.fromEntries(
        Object.entries(fields).filter(([, { type }]) => type !== 'list' && type !== 'map'),
      )
    const actions = this.listForms({ type: 'pick', family: 'action', description: '' })
      // An argument is a single value, so an action that holds others cannot be a step.
      .filter(({ fields }) =>
        Object.values(fields).every((each) => each.type !== 'list' || each.of.type !== 'pick'),
      )
      .map((form) => ({ ...form, fields: { args: args(flat(form.fields)), onFailure } }))
    const condition = (id: string, description: string, given: Fields, kit?: string): Form => ({
      tag: 'condition',
      id,
      description,
      kit,
      fields: {
        args: args(mapValues(given, asArgument)),
        then: steps(FORMAT.condition.then, 1),
        else: steps(FORMAT.condition.else),
        onFailure,
      },
    })
    const functions = [...this.names.vocabulary.functions]
      .filter(([, { returns }]) => returns === 'bool')
      .map(([id, each]) => condition(id, each.description, Object.fromEntries(each.args), each.kit))
    const is = field.bool('What must hold.')
    return [...actions, condition('expr', 'Whether an Expr holds.', { is }), ...functions]
  }
}
