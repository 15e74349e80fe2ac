import { defineFeature } from '../../feature'
import { reveal, useEditors } from '../../state/editors'
import { workspace } from '../../state/workspace'
import { saveAll, UnsavedStatus } from './unsaved'

function travel(way: 'undo' | 'redo'): void {
  const changed = workspace.travel(way)
  const inForm = document.activeElement?.closest('[data-edits-pack]')
  if (changed) reveal(changed, { focus: !inForm })
}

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
    {
      id: 'edit.undo',
      title: 'Undo',
      menu: ['Edit', 0],
      keys: 'Mod+Z',
      enabled: () => workspace.history.canUndo,
      run: () => travel('undo'),
    },
    {
      id: 'edit.redo',
      title: 'Redo',
      menu: ['Edit', 0],
      keys: 'Mod+Shift+Z',
      otherKeys: 'Mod+Y',
      enabled: () => workspace.history.canRedo,
      run: () => travel('redo'),
    },
  ],
})
