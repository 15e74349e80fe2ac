import type { PackEntry } from '#main/services/contract'
import { host } from '../../host'
import { useBuild } from '../../state/build'
import { commandsChanged } from '../../state/commands'
import { openFile, reveal, useEditors } from '../../state/editors'
import { notify } from '../../state/notices'
import { folderOf, isWithin, listFiles, nameOf, usePack } from '../../state/pack'
import { workspace } from '../../state/workspace'
import { isDirty } from '../../state/workspace/buffer'
import { positionAt } from '../../state/workspace/text-edit'
import { askText } from '../../ui/ask'
import { freshIds } from './fresh-ids'
import { copyPath, splitEnding } from './rows'
import { selectedEntry, showInTree } from './selection'

const buffersIn = (path: string) => workspace.all().filter((buffer) => isWithin(buffer.path, path))

function selectedFolder(): string {
  const entry = selectedEntry()
  const folder = entry?.type === 'folder' ? entry.path : folderOf(entry?.path ?? '')
  return folder && `${folder}/`
}

async function arrive(path: string, isFile: boolean): Promise<void> {
  await listFiles()
  showInTree(path)
  if (isFile) openFile(path)
}

/** What a new file holds, so that it is no error from the first moment: before the cursor, and after. */
function firstText(path: string): [before: string, after: string] {
  if (/(^|[/.])actions\.json$/.test(path)) return ['{\n  "version": 1,\n  "sequences": [', ']\n}\n']
  if (path.endsWith('.json')) return ['[\n  ', '\n]\n']
  return [path.endsWith('.tour') ? '# One command a line.\nwait 1\n' : '', '']
}

export async function newFile(): Promise<void> {
  const folder = selectedFolder()
  const named = (path: string) => (splitEnding(path)[1] ? path : `${path}.json`)
  const path = await askText({
    title: 'New File',
    label: 'Path in the pack',
    confirm: 'Create',
    initial: `${folder}untitled.json`,
    selection: [folder.length, `${folder}untitled`.length],
    hint: 'Documents go in .json, sequences in .actions.json, and a tour in .tour.',
    accept: (typed) => host.files.write(named(typed), firstText(named(typed)).join(''), null),
  })
  if (path === undefined) return
  const file = named(path)
  const [before] = firstText(file)
  await arrive(file, false)
  reveal({ file, ...positionAt(before, before.length) })
}

export async function newFolder(): Promise<void> {
  const folder = selectedFolder()
  const path = await askText({
    title: 'New Folder',
    label: 'Path in the pack',
    confirm: 'Create',
    initial: folder,
    selection: [folder.length, folder.length],
    accept: (typed) => host.files.createFolder(typed),
  })
  if (path !== undefined) await arrive(path, false)
}

export async function rename({ path: from }: PackEntry): Promise<void> {
  const { active } = useEditors.getState()
  const to = await askText({
    title: `Rename ${nameOf(from)}`,
    label: 'Path in the pack',
    confirm: 'Rename',
    initial: from,
    selection: [from.length - nameOf(from).length, splitEnding(from)[0].length],
    hint: 'Change its folder to move it.',
    async accept(typed) {
      if (typed === from) return
      await host.files.rename(from, typed)
      for (const { path } of buffersIn(from)) workspace.move(path, typed + path.slice(from.length))
    },
  })
  if (to === undefined) return
  await arrive(to, false)
  if (active && isWithin(active, from)) openFile(to + active.slice(from.length), { focus: false })
}

export async function duplicate({ path, type }: PackEntry): Promise<void> {
  const taken = new Set(usePack.getState().entries.map((entry) => entry.path))
  const copy = copyPath(path, (each) => taken.has(each))
  await host.files.copy(path, copy)
  if (type === 'file' && path.endsWith('.json')) {
    const { text } = await workspace.open(copy)
    const names = useBuild.getState().good?.sourceMap.owners ?? {}
    workspace.edit([{ path: copy, edits: freshIds(text, (id) => Object.hasOwn(names, id)) }])
    await workspace.save(copy)
  }
  await arrive(copy, type === 'file')
}

/** Asks nothing, since Undo brings it all back, unsaved text included. */
export async function remove({ path, type }: PackEntry): Promise<void> {
  const buffers = buffersIn(path)
  const ticket = await host.files.remove(path)
  for (const buffer of buffers) workspace.close(buffer.path)
  await listFiles()
  async function restore() {
    await host.files.restore(ticket)
    for (const buffer of buffers.filter(isDirty)) {
      await workspace.recover(buffer.path, { text: buffer.text, base: buffer.stamp })
    }
    await arrive(path, type === 'file')
  }
  const deletion = { restore }
  deletions.push(deletion)
  commandsChanged.emit()
  notify({
    tone: 'info',
    text: `${path} is in the bin.`,
    action: { label: 'Undo', run: () => undoDeletion(deletion) },
  })
}

/** Those made since the pack was opened and not yet undone, oldest first. */
export const deletions: { restore: () => Promise<void> }[] = []

export async function undoDeletion(deletion = deletions.at(-1)): Promise<void> {
  if (!deletion || !deletions.includes(deletion)) return
  await deletion.restore()
  deletions.splice(deletions.indexOf(deletion), 1)
  commandsChanged.emit()
}
