import { GAME_FILE } from '#engine/pack/files'
import type { PackEntry } from '#main/services/contract'
import type { Command } from '../../feature'
import {
  deletions,
  duplicate,
  newFile,
  newFolder,
  remove,
  rename,
  undoDeletion,
} from './operations'
import { selectedEntry } from './selection'

function onSelection(id: string, title: string, run: (entry: PackEntry) => unknown): Command {
  return {
    id,
    title,
    menu: ['File', 1],
    // Without its manifest the folder would be no pack, and with two it would be an error.
    enabled: () => ![undefined, GAME_FILE].includes(selectedEntry()?.path),
    run() {
      const entry = selectedEntry()
      return entry && run(entry)
    },
  }
}

export const treeCommands = {
  newFile: {
    id: 'tree.new_file',
    title: 'New File…',
    menu: ['File', 1],
    keys: 'Mod+Alt+N',
    run: newFile,
  },
  newFolder: { id: 'tree.new_folder', title: 'New Folder…', menu: ['File', 1], run: newFolder },
  rename: onSelection('tree.rename', 'Rename…', rename),
  duplicate: onSelection('tree.duplicate', 'Duplicate', duplicate),
  remove: onSelection('tree.delete', 'Delete', remove),
  restore: {
    id: 'tree.restore',
    title: 'Restore Last Deleted',
    menu: ['File', 1],
    enabled: () => deletions.length > 0,
    run: () => undoDeletion(),
  },
} satisfies Record<string, Command>
