import { FolderTree } from 'lucide-react'
import { defineFeature } from '../../feature'
import { commandsChanged } from '../../state/commands'
import { useEditors } from '../../state/editors'
import { disposeAll } from '../../state/signal'
import { treeCommands } from './commands'
import { deletions } from './operations'
import { PackTree } from './pack-tree'
import { showInTree, useTree } from './selection'

export default defineFeature({
  panels: [
    {
      id: 'tree',
      title: 'Pack',
      icon: FolderTree,
      area: 'left',
      order: 0,
      keys: 'Mod+Shift+E',
      component: PackTree,
    },
  ],
  commands: Object.values(treeCommands),
  start: () =>
    disposeAll(
      useEditors.subscribe(({ active }, before) => {
        if (active !== undefined && active !== before.active) showInTree(active)
      }),
      useTree.subscribe(() => commandsChanged.emit()),
      () => useTree.setState(useTree.getInitialState()),
      () => deletions.splice(0),
    ),
})
