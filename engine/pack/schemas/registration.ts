import Type, { type TSchema } from 'typebox'
import { VALUE_TYPES } from '../../expr/value'
import { PHASES, type KitDeclaration } from '../../kit/define-kit'
import type { Fields } from '../../kit/field-shape'
import { valueTypeOf } from '../../kit/names'
import { vocabularyOf } from '../../kit/vocabulary'
import { SCHEMA_VERSION } from '../../base/version'
import { closed, DIALECT, FieldSchemas } from './fields'

function each<Word extends { description: string }>(
  words: Readonly<Record<string, Word>> = {},
  more: (word: Word) => object = () => ({}),
) {
  return Object.entries(words).map(([id, word]) => ({
    id,
    description: word.description,
    ...more(word),
  }))
}

const typed = (fields: Iterable<readonly [string, Fields[string]]>) =>
  [...fields].map(([name, field]) => ({ name, type: valueTypeOf(field) ?? 'string' }))

/** A kit's declaration as JSON, for tools that cannot import it. Parameters are JSON Schemas. */
export function registrationOf(kit: KitDeclaration): object {
  const schemas = new FieldSchemas(vocabularyOf([kit]))
  const withParams = ({ params }: { params?: Fields }) => ({ params: schemas.object(params ?? {}) })
  const stateful = Object.entries(kit.components ?? {}).filter(([, { state }]) => state)
  return {
    kind: 'Kit',
    schemaVersion: SCHEMA_VERSION,
    id: kit.id,
    name: kit.name,
    version: kit.version,
    description: kit.description,
    requires: (kit.requires ?? []).map(({ id }) => id),
    documents: (kit.documents ?? []).map(({ kind, prefix, description }) => ({
      id: kind,
      description,
      prefix,
    })),
    systems: each(kit.systems, ({ phase, after = [], provides = [], consumes = [] }) => ({
      phase,
      after,
      provides,
      consumes,
    })),
    components: each(kit.components, withParams),
    actions: each(kit.actions, withParams),
    events: each(kit.events, ({ fields }) => ({ fields: typed(Object.entries(fields ?? {})) })),
    functions: each(kit.functions, ({ args, returns }) => ({ args: typed(args), returns })),
    commands: each(kit.commands, ({ args }) => ({ args: typed(Object.entries(args ?? {})) })),
    passes: each(kit.passes, withParams),
    tasks: each(kit.tasks, (task) => ({ ...withParams(task), by: task.by ?? ['body'] })),
    builders: each(kit.builders, (builder) => ({
      makes: builder.makes,
      version: builder.version,
      ...withParams(builder),
    })),
    fields: each(kit.fields, ({ type }) => ({ type })),
    tourVerbs: each(kit.tourVerbs, ({ forms }) => ({ forms })),
    bots: each(kit.bots),
    saveKeys: [
      ...stateful.map(([id]) => id),
      ...Object.keys({ ...kit.state, ...kit.entityState, ...kit.tables }),
    ],
  }
}

const text = Type.String()
const texts = Type.Array(text)
const valueType = Type.Enum([...VALUE_TYPES])
const namedTypes = Type.Array(closed({ name: text, type: valueType }))
const params = Type.Object(
  {},
  { description: "A JSON Schema. Its references are to the vocabulary's $defs." },
)
const dottedId = Type.String({ pattern: '^[a-z][a-z0-9_]*(\\.[a-z0-9_]+)*$' })

const words = (more: Record<string, TSchema> = {}) =>
  Type.Array(closed({ id: dottedId, description: text, ...more }))

export const versionSchema = Type.String({ pattern: '^\\d+\\.\\d+\\.\\d+$' })

export const kitSchema: TSchema = {
  $schema: DIALECT,
  title: 'Gamewright kit registration',
  ...closed({
    kind: Type.Literal('Kit'),
    schemaVersion: Type.Literal(SCHEMA_VERSION),
    id: dottedId,
    name: text,
    version: versionSchema,
    description: text,
    requires: Type.Array(dottedId),
    documents: words({ id: text, prefix: text }),
    systems: words({
      phase: Type.Enum([...PHASES]),
      after: texts,
      provides: texts,
      consumes: texts,
    }),
    components: words({ params }),
    actions: words({ params }),
    events: words({ fields: namedTypes }),
    functions: words({ args: namedTypes, returns: Type.Enum([...VALUE_TYPES, 'cell']) }),
    commands: words({ args: namedTypes }),
    passes: words({ params }),
    tasks: words({ params, by: Type.Array(Type.Enum(['body', 'bot'])) }),
    builders: words({ makes: text, version: Type.Integer(), params }),
    fields: words({ type: Type.Enum(['scalar', 'vector']) }),
    tourVerbs: words({ forms: texts }),
    bots: words(),
    saveKeys: texts,
  }),
}
