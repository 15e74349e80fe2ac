import type { Content } from '../kit-checks'
import { actionsSchema, gameActionsSchema } from './actions'
import { documentsSchema, vocabularySchema } from './documents'

export const DOCUMENTS_SCHEMA = 'documents.schema.json'
export const GAME_ACTIONS_SCHEMA = 'game-actions.schema.json'

export const schemaText = (schema: object): string => `${JSON.stringify(schema, null, 2)}\n`

/** What another editor needs to complete and check one game's files, by file name. */
export const editorSchemas = (content: Content): Record<string, object> => ({
  [DOCUMENTS_SCHEMA]: documentsSchema(content.names.vocabulary),
  'vocab.schema.json': vocabularySchema(content.names.vocabulary),
  'actions.schema.json': actionsSchema(),
  [GAME_ACTIONS_SCHEMA]: gameActionsSchema(content),
})
