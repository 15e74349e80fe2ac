import { JsonText } from '#engine/form/json-edits'
import type { FormQueries } from '#engine/form/queries'
import { Positions } from '#engine/pack/positions'
import { host } from '../../host'
import { askUntilAnswered } from '../../state/ask-language'
import { reveal } from '../../state/editors'
import { workspace } from '../../state/workspace'

type Answer = ReturnType<FormQueries['override']>

/** Makes the override or the Edit that the host proposes, and selects the value to change. */
export async function takeOver(question: () => Promise<Answer | undefined>): Promise<void> {
  const answer = await askUntilAnswered(question)
  if (!answer || 'refusal' in answer)
    throw new Error(answer?.refusal ?? 'The pack has not been checked yet.')
  const { file, create, append, show } = answer
  if (create !== undefined) await host.files.write(file, create, null)
  const { text } = await workspace.open(file)
  if (append)
    workspace.edit([{ path: file, edits: new JsonText(text).append(append.to, append.value) }])
  const positions = new Positions(file, workspace.get(file)?.text ?? text)
  reveal(positions.between(positions.spanAt(show)))
}
