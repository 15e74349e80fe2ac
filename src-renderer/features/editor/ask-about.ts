import { askUntilAnswered } from '../../state/ask-language'
import { pathOf } from './coordinates'
import type { Model } from './monaco'

/** The host's answer about a model's text as it is now, or nothing if that changes meanwhile. */
export function askAbout<Answer>(
  model: Model,
  question: (path: string) => Promise<Answer | undefined>,
): Promise<Answer | undefined> {
  const version = model.getVersionId()
  const isUnchanged = () => !model.isDisposed() && model.getVersionId() === version
  return askUntilAnswered(() => question(pathOf(model.uri)), isUnchanged)
}
