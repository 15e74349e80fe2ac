import { useStore } from 'zustand'
import type { Command } from '../../feature'
import { runCommand } from '../../state/commands'
import { notifyError } from '../../state/notices'
import { workspace } from '../../state/workspace'
import { Button } from '../../ui/controls'
import { counted } from '../../ui/plural'

export const saveAll: Command = {
  id: 'file.save_all',
  title: 'Save All',
  menu: ['File', 2],
  keys: 'Mod+Shift+S',
  enabled: () => workspace.dirty().length > 0,
  // A file that cannot be written does not keep the others from being saved.
  run: () =>
    Promise.all(workspace.dirty().map(({ path }) => workspace.save(path).catch(notifyError))),
}

export function UnsavedStatus() {
  const count = useStore(workspace.store, () => workspace.dirty().length)
  if (count === 0) return null
  return (
    <Button look="quiet" title={saveAll.title} onClick={() => runCommand(saveAll)}>
      <span className="unsaved" />
      {counted(count, 'unsaved file')}
    </Button>
  )
}
