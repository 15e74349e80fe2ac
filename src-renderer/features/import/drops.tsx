import { Import } from 'lucide-react'
import { create } from 'zustand'
import { mediaKindOf } from '#engine/media/kinds'
import { useDialogs } from '../../state/dialogs'
import { attempt } from '../../state/notices'
import { announce, bringIn, type Chosen } from './bring-in'
import { showImport } from './import-dialog'
import './import.css'

const useDragging = create(() => ({ isOver: false }))

export function DropVeil() {
  return (
    useDragging(({ isOver }) => isOver) && (
      <div className="drop-veil">
        <Import aria-hidden /> Drop to import
      </div>
    )
  )
}

const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory

async function filesIn(entry: FileSystemEntry): Promise<Chosen[]> {
  if (isFile(entry)) {
    const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject))
    return [{ name: entry.fullPath.replace(/^\//, ''), file }]
  }
  const files: Chosen[] = []
  const reader = isFolder(entry) && entry.createReader()
  while (reader) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    )
    if (batch.length === 0) break
    for (const each of batch) if (!each.name.startsWith('.')) files.push(...(await filesIn(each)))
  }
  return files
}

/** The items of a drop can be asked for their files only while its event lasts. */
function dropped(item: DataTransferItem): Chosen[] | Promise<Chosen[]> {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()]
  if (entry?.isDirectory) return filesIn(entry)
  return file ? [{ name: file.name, file }] : []
}

async function importDrop({ items }: DataTransfer): Promise<void> {
  const chosen = (await Promise.all([...items].map(async (item) => dropped(item)))).flat()
  // A PNG may be any of four things, so the author is asked.
  if (chosen.every(({ name }) => mediaKindOf(name) === 'PNG file')) return showImport(chosen)
  announce(await bringIn(chosen))
}

/** Takes files that are dropped anywhere in the window, before an editor can paste their names. */
export function takeDrops(): () => void {
  const lifetime = new AbortController()
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    const take = (event: DragEvent) => {
      const { dataTransfer, target } = event
      if (!dataTransfer?.types.includes('Files')) return
      if (target instanceof HTMLInputElement && target.type === 'file') return
      event.preventDefault()
      event.stopPropagation()
      const isFree = useDialogs.getState().dialogs.length === 0
      dataTransfer.dropEffect = isFree ? 'copy' : 'none'
      useDragging.setState({ isOver: isFree && type === 'dragover' })
      if (isFree && type === 'drop') attempt(() => importDrop(dataTransfer))
    }
    window.addEventListener(type, take, { capture: true, signal: lifetime.signal })
  }
  return () => lifetime.abort()
}
