import Type, { type TSchema } from 'typebox'
import type { DocumentKind } from '../../kit/define-document'
import type { Vocabulary } from '../../kit/vocabulary'
import { ENVELOPE, idPattern, withEnvelope } from '../envelope'
import { among, definition, DIALECT, FAMILIES, FieldSchemas, oneOf } from './fields'

function wordDefinitions(vocabulary: Vocabulary): Record<string, TSchema> {
  const schemas = new FieldSchemas(vocabulary)
  const builders = [...vocabulary.builders].map(([id, { description, params }]) => [
    id,
    { description, ...schemas.object(params) },
  ])
  return Object.fromEntries([
    ...FAMILIES.map((family) => [family, schemas.family(family)]),
    ...builders,
  ])
}

/** The unions that documents pick from, each builder's parameters, and the ids that kits declare. */
export const vocabularySchema = (vocabulary: Vocabulary): TSchema => ({
  $schema: DIALECT,
  title: 'Gamewright vocabulary',
  $defs: {
    ...wordDefinitions(vocabulary),
    eventId: among(vocabulary.events.keys()),
    functionId: among(vocabulary.functions.keys()),
    taskId: among(vocabulary.tasks.keys()),
  },
})

function kindSchema(kind: DocumentKind, vocabulary: Vocabulary): TSchema {
  const { description } = kind
  const schemas = new FieldSchemas(vocabulary, 'extends' in kind.fields)
  return {
    description,
    ...schemas.object(withEnvelope(kind).fields, {
      kind: Type.Literal(kind.kind, { description }),
      id: Type.String({ pattern: idPattern(kind), description: ENVELOPE.id.description }),
    }),
  }
}

/** A file of a pack: one document, or a list of them. It stands alone, with each kind in `$defs`. */
export function documentsSchema(vocabulary: Vocabulary): TSchema {
  const kinds = [...vocabulary.documents.values()]
  return {
    $schema: DIALECT,
    title: 'Gamewright documents',
    ...Type.Union([definition('document'), Type.Array(definition('document'))]),
    $defs: {
      document: oneOf(kinds.map(({ kind }) => definition(kind))),
      ...Object.fromEntries(kinds.map((kind) => [kind.kind, kindSchema(kind, vocabulary)])),
      ...wordDefinitions(vocabulary),
      // Components stand in Archetypes, and one that extends another gives only what differs.
      component: new FieldSchemas(vocabulary, true).family('component'),
    },
  }
}
