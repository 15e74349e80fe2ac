import { defineFeature } from '../../feature'
import { useEditors } from '../../state/editors'
import { workspace } from '../../state/workspace'
import { showHistory } from './history-dialog'

function editablePath(): string | undefined {
  const buffer = workspace.get(useEditors.getState().active ?? '')
  return buffer?.readOnly ? undefined : buffer?.path
}

export default defineFeature({
  commands: [
    {
      id: 'file.history',
      title: 'Local History…',
      menu: ['File', 3],
      enabled: () => editablePath() !== undefined,
      async run() {
        const path = editablePath()
        if (path !== undefined) await showHistory(path)
      },
    },
  ],
})
