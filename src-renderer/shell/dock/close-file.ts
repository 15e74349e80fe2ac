import { nameOf } from '../../state/pack'
import { workspace } from '../../state/workspace'
import { isDirty } from '../../state/workspace/buffer'
import { askChoice } from '../../ui/ask'
import { docks } from './docks'

/** Closes a file's tab, after asking what is to become of any unsaved text. */
export async function closeFile(path: string): Promise<void> {
  const buffer = workspace.get(path)
  if (buffer && isDirty(buffer)) {
    const choice = await askChoice(
      `Save ${nameOf(path)}?`,
      'It has changes that are not on disk.',
      ['Save', 'Discard Changes'],
    )
    if (!choice) return
    if (choice === 'Save') await workspace.save(path)
    else workspace.close(path)
  }
  docks.files?.getPanel(path)?.api.close()
}
