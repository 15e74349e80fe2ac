import { own } from '../../base/json'
import type { Vocabulary } from '../../kit/vocabulary'
import { coreConditions } from './core-verbs'
import type { Word } from './syntax'

/** A word of the form `ID:NAME`, as its two parts. */
export function splitNamed(word: Word): { id: Word; name?: Word } {
  const colon = word.text.indexOf(':')
  if (colon < 0) return { id: word }
  const end = word.start + colon
  return {
    id: { ...word, text: word.text.slice(0, colon), end },
    name: { ...word, text: word.text.slice(colon + 1), start: end + 1 },
  }
}

export interface NamedCondition {
  readonly description: string
  readonly takesName: boolean
  /** The space that its name is in, where that is known. */
  readonly space?: string | undefined
}

export function namedCondition(id: string, vocabulary: Vocabulary): NamedCondition | undefined {
  const core = own(coreConditions, id)
  if (core) return { ...core, takesName: core.space !== undefined }
  const declared = vocabulary.conditions.get(id)
  if (!declared) return undefined
  const { description, event, field: name } = declared
  const field = name === undefined ? undefined : vocabulary.events.get(event)?.fields?.[name]
  const space = field?.type === 'ref' ? field.space : undefined
  return { description, takesName: name !== undefined, space }
}

export const conditionIds = (vocabulary: Vocabulary): string[] => [
  ...Object.keys(coreConditions),
  ...vocabulary.conditions.keys(),
]
