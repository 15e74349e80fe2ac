import type { Vocabulary } from '../../kit/vocabulary'
import { engineResultSchema, replaySchema, traceLineSchema } from '../../run/schemas'
import { actionsSchema } from './actions'
import { bundleSchema } from './bundle'
import { documentsSchema, vocabularySchema } from './documents'
import { DIALECT } from './fields'
import { kitSchema, registrationOf } from './registration'

/** Every file of `schemas/v1`, by its path there. */
export const publishedSchemas = (vocabulary: Vocabulary): Record<string, object> => ({
  'documents.schema.json': documentsSchema(vocabulary),
  'vocab.schema.json': vocabularySchema(vocabulary),
  'actions.schema.json': actionsSchema(),
  'bundle.schema.json': bundleSchema,
  'kit.schema.json': kitSchema,
  'trace.schema.json': { $schema: DIALECT, ...traceLineSchema },
  'engine-result.schema.json': { $schema: DIALECT, ...engineResultSchema },
  'replay.schema.json': { $schema: DIALECT, ...replaySchema },
  ...Object.fromEntries(
    vocabulary.kits.map((kit) => [`kits/${kit.id.slice('kit.'.length)}.json`, registrationOf(kit)]),
  ),
})
