import { defineFeature } from '../../feature'
import { useEditors } from '../../state/editors'
import { workspace } from '../../state/workspace'
import { redo, undo } from './undo'
import { saveAll, UnsavedStatus } from './unsaved'

async function saveActive(): Promise<void> {
  const { active } = useEditors.getState()
  if (active !== undefined && workspace.get(active)) await workspace.save(active)
}

export default defineFeature({
  status: UnsavedStatus,
  commands: [
    {
      id: 'file.save',
      title: 'Save',
      menu: ['File', 2],
      keys: 'Mod+S',
      enabled: () => useEditors.getState().active !== undefined,
      run: saveActive,
    },
    saveAll,
    undo,
    redo,
  ],
})
