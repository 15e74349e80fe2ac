import { sortedBy } from '../../base/order'
import type { Vocabulary } from '../../kit/vocabulary'
import { ENVELOPE } from '../envelope'
import { code, fieldTable, page } from './markdown'

export function documentsPage(vocabulary: Vocabulary): string {
  const kinds = sortedBy(vocabulary.documents.values(), ({ kind }) => kind)
  return page('Documents', [
    'Every kind of document, and its fields. [Packs](../packs.md) says how they fit together, and the [vocabulary](vocabulary.md) lists the actions, components, passes, tasks and builders that they pick from.',
    kinds.map(({ kind }) => `[${kind}](#${kind.toLowerCase()})`).join(' · '),
    '## Every document',
    'A list or a map that is left out is empty. A number or bool Expr also takes a plain number or bool, and only that is held to a range.',
    fieldTable(ENVELOPE),
    ...kinds.flatMap(({ kind, prefix, description, fields, kit }) => [
      `## ${kind}`,
      `${description} Ids start with ${code(prefix)}. From ${code(kit)}.`,
      fieldTable(fields),
    ]),
  ])
}
