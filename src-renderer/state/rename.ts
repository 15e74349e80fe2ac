import { host } from '../host'
import { askUntilAnswered } from './ask-language'
import { lastRevision, workspace } from './workspace'
import type { Position } from './workspace/text-edit'

/** Changes the name at a place wherever it is used, as one undo. It rejects with the reason if not. */
export async function renameAt(file: string, at: Position, name: string): Promise<void> {
  const askedAt = lastRevision()
  const answer = await askUntilAnswered(() => host.language.rename(file, at, name))
  if (!answer || 'refusal' in answer)
    throw new Error(answer?.refusal ?? 'The pack has not been checked yet.')
  await Promise.all(answer.changes.map((change) => workspace.open(change.path)))
  if (lastRevision() !== askedAt) throw new Error('The text changed meanwhile. Try again.')
  workspace.edit(answer.changes)
}
