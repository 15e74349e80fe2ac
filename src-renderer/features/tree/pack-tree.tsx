import { hasErrors } from '#engine/base/diagnostic'
import { ChevronDown, ChevronRight, FilePlus, FolderPlus, ListCollapse, Play } from 'lucide-react'
import { ContextMenu } from 'radix-ui'
import { useMemo, useRef, type KeyboardEvent } from 'react'
import type { Command } from '../../feature'
import { useBuild } from '../../state/build'
import { isEnabled, runCommand } from '../../state/commands'
import { openFile } from '../../state/editors'
import { attempt } from '../../state/notices'
import { folderOf, isWithin, usePack } from '../../state/pack'
import { playPlan } from '../../state/playback'
import { useIsDirty } from '../../state/workspace'
import { CommandButton } from '../../ui/command-button'
import { Badge, IconButton, Toolbar } from '../../ui/controls'
import { FileIcon } from '../../ui/file-icon'
import { isShortcut, showKeys } from '../../ui/keys'
import { List } from '../../ui/list'
import '../../ui/menu.css'
import { treeCommands } from './commands'
import { toggleFolder, useTree } from './operations'
import { treeRows, type TreeRow } from './rows'
import './tree.css'

/** These keys work only in the tree, since the editor has its own use for them. */
const ROW_COMMANDS: readonly (readonly [Command, keys?: string])[] = [
  [treeCommands.newFile],
  [treeCommands.newFolder],
  [treeCommands.rename, 'F2'],
  [treeCommands.duplicate, 'Mod+D'],
  [treeCommands.remove, 'Delete'],
]

const INDENT_PX = 12

function onKeyDown(event: KeyboardEvent, { path, type }: TreeRow): void {
  const isOpen = type === 'folder' && !useTree.getState().collapsed.has(path)
  const [command] = ROW_COMMANDS.find(([, keys]) => keys && isShortcut(event, keys)) ?? []
  if (command) runCommand(command)
  else if (event.key === (isOpen ? 'ArrowLeft' : 'ArrowRight') && type === 'folder')
    toggleFolder(path)
  else if (event.key === 'ArrowLeft' && folderOf(path))
    useTree.setState({ selected: folderOf(path) })
  else return
  event.preventDefault()
}

function collapseAll(): void {
  const folders = usePack.getState().entries.filter(({ type }) => type === 'folder')
  useTree.setState({ collapsed: new Set(folders.map(({ path }) => path)) })
}

export function PackTree() {
  const { pack, entries } = usePack()
  const { selected, collapsed } = useTree()
  const rows = useMemo(
    () => treeRows(entries, (path) => !collapsed.has(path)),
    [entries, collapsed],
  )
  return (
    <div className="panel">
      <Toolbar label="Pack files">
        <strong className="pack-name ellipsis" title={pack?.dir}>
          {pack?.name}
        </strong>
        <CommandButton command={treeCommands.newFile} icon={FilePlus} />
        <CommandButton command={treeCommands.newFolder} icon={FolderPlus} />
        <IconButton label="Collapse Folders" icon={ListCollapse} onClick={collapseAll} />
      </Toolbar>
      <ContextMenu.Root>
        <ContextMenu.Trigger asChild>
          <div className="panel tree">
            <List
              label="Pack"
              role="tree"
              rows={rows}
              selected={rows.findIndex(({ path }) => path === selected)}
              onSelect={({ path }) => useTree.setState({ selected: path })}
              onOpen={({ path, type }) => (type === 'folder' ? toggleFolder(path) : openFile(path))}
              onKeyDown={onKeyDown}
              rowProps={({ path, name, type, level }) => ({
                title: path,
                'aria-label': name,
                'aria-level': level,
                'aria-expanded': type === 'folder' ? !collapsed.has(path) : undefined,
              })}
            >
              {(row) => <Row row={row} isOpen={!collapsed.has(row.path)} />}
            </List>
          </div>
        </ContextMenu.Trigger>
        <RowMenu />
      </ContextMenu.Root>
    </div>
  )
}

function Row({ row: { path, name, type, level }, isOpen }: { row: TreeRow; isOpen: boolean }) {
  const dirty = useIsDirty(path)
  const problems = useBuild((build) => build.diagnostics).filter(({ file }) => isWithin(file, path))
  const tone = hasErrors(problems) ? 'error' : 'warning'
  const Chevron = isOpen ? ChevronDown : ChevronRight
  return (
    <>
      <span className="tree-icon" style={{ marginLeft: (level - 1) * INDENT_PX }}>
        {type === 'folder' ? <Chevron aria-hidden className="muted" /> : <FileIcon path={path} />}
      </span>
      <span className={`ellipsis spacer ${problems.length > 0 ? `tone-${tone}` : ''}`}>{name}</span>
      {path.endsWith('.tour') && (
        <IconButton
          icon={Play}
          label={`Run ${name}`}
          tabIndex={-1}
          onClick={(event) => {
            event.stopPropagation()
            attempt(() => playPlan({ kind: 'tour', file: path }))
          }}
        />
      )}
      {problems.length > 0 && type === 'file' && <Badge tone={tone}>{problems.length}</Badge>}
      {dirty && <span className="unsaved" />}
    </>
  )
}

function RowMenu() {
  const chosen = useRef<Command>(undefined)
  // A command runs once the menu has gone, so that its dialog can take the keyboard.
  function onClosed() {
    const command = chosen.current
    chosen.current = undefined
    if (command) queueMicrotask(() => runCommand(command))
  }
  return (
    <ContextMenu.Portal>
      <ContextMenu.Content className="menu" aria-label="File" onCloseAutoFocus={onClosed}>
        {ROW_COMMANDS.map(([command, keys = command.keys]) => (
          <ContextMenu.Item
            key={command.id}
            className="menu-item"
            disabled={!isEnabled(command)}
            onSelect={() => (chosen.current = command)}
          >
            {command.title}
            {keys && <kbd aria-hidden>{showKeys(keys)}</kbd>}
          </ContextMenu.Item>
        ))}
      </ContextMenu.Content>
    </ContextMenu.Portal>
  )
}
