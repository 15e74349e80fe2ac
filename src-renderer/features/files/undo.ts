import type { Command } from '../../feature'
import { reveal } from '../../state/editors'
import { workspace } from '../../state/workspace'

/** Shows the text that changed, unless the author is in a panel whose own file it changed. */
function travel(way: 'undo' | 'redo'): void {
  const panel = document.activeElement?.closest<HTMLElement>('[data-edits-pack]')
  const shown = () => workspace.get(panel?.dataset.editsPack ?? '')?.version
  const before = shown()
  const changed = workspace.travel(way)
  if (changed && shown() === before) reveal(changed, { focus: !panel })
}

export const undo: Command = {
  id: 'edit.undo',
  title: 'Undo',
  menu: ['Edit', 0],
  keys: 'Mod+Z',
  enabled: () => workspace.history.canUndo,
  run: () => travel('undo'),
}

export const redo: Command = {
  id: 'edit.redo',
  title: 'Redo',
  menu: ['Edit', 0],
  keys: 'Mod+Shift+Z',
  otherKeys: 'Mod+Y',
  enabled: () => workspace.history.canRedo,
  run: () => travel('redo'),
}
