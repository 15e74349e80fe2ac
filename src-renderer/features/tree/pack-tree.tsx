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
import { treeRows, type TreeRow } from './rows'
import { isOpen, setOpen, useTree } from './selection'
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
  const open = type === 'folder' && isOpen(path)
  const [command] = ROW_COMMANDS.find(([, keys]) => keys && isShortcut(event, keys)) ?? []
  if (command) runCommand(command)
  else if (event.key === (open ? 'ArrowLeft' : 'ArrowRight') && type === 'folder')
    setOpen([path], !open)
  else if (event.key === 'ArrowLeft' && folderOf(path))
    useTree.setState({ selected: folderOf(path) })
  else return
  event.preventDefault()
}

function collapseAll(): void {
  const folders = usePack.getState().entries.filter(({ type }) => type === 'folder')
  setOpen(
    folders.map(({ path }) => path),
    false,
  )
}

export function PackTree() {
  const { pack, entries } = usePack()
  const tree = useTree()
  const rows = useMemo(() => treeRows(entries, (path) => isOpen(path, tree)), [entries, tree])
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
              selected={rows.findIndex(({ path }) => path === tree.selected)}
              onSelect={({ path }) => useTree.setState({ selected: path })}
              // A click leaves the keys here, or Delete and F2 would go to the file's text.
              onOpen={({ path, type }, isGlance) =>
                type === 'folder'
                  ? setOpen([path], !isOpen(path))
                  : openFile(path, { focus: !isGlance })
              }
              onKeyDown={onKeyDown}
              rowProps={({ path, name, type, level }) => ({
                title: path,
                'aria-label': name,
                'aria-level': level,
                'aria-expanded': type === 'folder' ? isOpen(path, tree) : undefined,
              })}
            >
              {(row) => <Row row={row} open={isOpen(row.path, tree)} />}
            </List>
          </div>
        </ContextMenu.Trigger>
        <RowMenu />
      </ContextMenu.Root>
    </div>
  )
}

function Row({ row: { path, name, type, level }, open }: { row: TreeRow; open: boolean }) {
  const dirty = useIsDirty(path)
  const problems = useBuild((build) => build.diagnostics).filter(({ file }) => isWithin(file, path))
  const tone = hasErrors(problems) ? 'error' : 'warning'
  const Chevron = open ? ChevronDown : ChevronRight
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
