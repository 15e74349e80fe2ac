import { findNodeAtLocation, parseTree } from 'jsonc-parser'
import type { TextEdit } from '../../state/workspace/text-edit'

/** Edits that give each document in a copied file an id of its own, as `arch.wolf_2`. */
export function freshIds(text: string, isTaken: (id: string) => boolean): TextEdit[] {
  const root = parseTree(text, [], { allowTrailingComma: true })
  const documents = root?.type === 'array' ? (root.children ?? []) : root ? [root] : []
  const given = new Set<string>()
  return documents.flatMap((document) => {
    const id = findNodeAtLocation(document, ['id'])
    if (id?.type !== 'string') return []
    const stem = String(id.value).replace(/_\d+$/, '')
    let copy = 2
    while (isTaken(`${stem}_${copy}`) || given.has(`${stem}_${copy}`)) copy++
    given.add(`${stem}_${copy}`)
    return { offset: id.offset, length: id.length, content: JSON.stringify(`${stem}_${copy}`) }
  })
}
