import type { Command } from '../../feature'
import { host } from '../../host'
import { openFile, useEditors } from '../../state/editors'
import { panels } from '../features'
import { closeFile } from './close-file'
import { docks } from './docks'
import { firstLayout } from './layout'

const activeFile = () => useEditors.getState().active
const hasFile = () => activeFile() !== undefined

function turnTab(by: number): void {
  const tabs = docks.files?.panels.map(({ id }) => id) ?? []
  const next = tabs.at((tabs.indexOf(activeFile() ?? '') + by) % tabs.length)
  if (next !== undefined) openFile(next)
}

function splitEditor(): void {
  const panel = docks.files?.activePanel
  panel?.api.moveTo({ group: panel.group, position: 'right' })
}

function toggleMaximized(): void {
  const dock = docks.panels
  if (dock?.hasMaximizedGroup()) dock.exitMaximizedGroup()
  else dock?.activeGroup?.api.maximize()
}

function resetLayout(): void {
  const dock = docks.panels
  dock?.fromJSON(firstLayout(panels, dock.width, dock.height), { reuseExistingPanels: true })
}

export const dockCommands: readonly Command[] = [
  {
    id: 'file.close',
    title: 'Close File',
    menu: ['File', 8],
    // A browser keeps Mod+W for itself.
    keys: host.window ? 'Mod+W' : 'Mod+Alt+W',
    enabled: hasFile,
    run: () => closeFile(activeFile() ?? ''),
  },
  {
    id: 'view.editor',
    title: 'Go to Editor',
    menu: ['View', 2],
    keys: 'Mod+1',
    enabled: hasFile,
    run: () => turnTab(0),
  },
  {
    id: 'view.next_file',
    title: 'Next File',
    menu: ['View', 2],
    keys: 'Alt+Shift+PageDown',
    enabled: hasFile,
    run: () => turnTab(1),
  },
  {
    id: 'view.previous_file',
    title: 'Previous File',
    menu: ['View', 2],
    keys: 'Alt+Shift+PageUp',
    enabled: hasFile,
    run: () => turnTab(-1),
  },
  {
    id: 'view.split',
    title: 'Move File to the Side',
    menu: ['View', 2],
    enabled: () => hasFile() && (docks.files?.activeGroup?.size ?? 0) > 1,
    run: splitEditor,
  },
  {
    id: 'view.maximize',
    title: 'Maximize or Restore Panel',
    menu: ['View', 3],
    keys: 'Mod+Shift+Enter',
    run: toggleMaximized,
  },
  { id: 'view.reset_layout', title: 'Reset Layout', menu: ['View', 3], run: resetLayout },
]
