import { ListTree } from 'lucide-react'
import { defineFeature, type Command } from '../../feature'
import { useEditors } from '../../state/editors'
import { CursorStatus, FileEditor } from './file-editor'
import { findReferencesCommand, renameCommand } from './name-commands'
import { activeEditor } from './open-editors'
import { OutlinePanel } from './outline-panel'

/** A command that is one of Monaco's actions, done in the tab that is in front. */
const ofMonaco = (action: string): Pick<Command, 'enabled' | 'run'> => ({
  enabled: () => useEditors.getState().active !== undefined,
  run() {
    activeEditor()?.focus()
    activeEditor()?.trigger('command', action, {})
  },
})

export default defineFeature({
  fileEditor: FileEditor,
  status: CursorStatus,
  panels: [
    {
      id: 'outline',
      title: 'Outline',
      icon: ListTree,
      area: 'left',
      order: 20,
      component: OutlinePanel,
    },
  ],
  commands: [
    {
      id: 'editor.find',
      title: 'Find',
      menu: ['Edit', 2],
      keys: 'Mod+F',
      ...ofMonaco('actions.find'),
    },
    {
      id: 'editor.replace',
      title: 'Replace',
      menu: ['Edit', 2],
      keys: 'Mod+Alt+F',
      ...ofMonaco('editor.action.startFindReplaceAction'),
    },
    {
      id: 'editor.definition',
      title: 'Go to Definition',
      menu: ['Edit', 3],
      keys: 'F12',
      ...ofMonaco('editor.action.revealDefinition'),
    },
    findReferencesCommand,
    renameCommand,
    {
      id: 'editor.fix',
      title: 'Quick Fix…',
      menu: ['Edit', 4],
      keys: 'Mod+.',
      ...ofMonaco('editor.action.quickFix'),
    },
    {
      id: 'editor.format',
      title: 'Format File',
      menu: ['Edit', 4],
      keys: 'Alt+Shift+F',
      ...ofMonaco('editor.action.formatDocument'),
    },
  ],
})
