import { isTemplateFile } from '#engine/pack/files'
import { useStore } from 'zustand'
import { host } from '../../host'
import { attempt, notify } from '../notices'
import { isWithin } from '../pack'
import { disposeAll, type Dispose } from '../signal'
import { isDirty, wholeText, type Buffer, type DiskFile } from './buffer'
import { Workspace } from './workspace'

const OF_TEMPLATE = 'It belongs to the template. Override the document, or edit one of its fields.'

async function readTemplateFile(path: string): Promise<DiskFile | undefined> {
  const askedAt = revision
  const text = await host.language.textOf(path)
  if (text === undefined && revision !== askedAt) return readTemplateFile(path)
  return text === undefined ? undefined : { text, stamp: null, readOnly: OF_TEMPLATE }
}

export const workspace = new Workspace({
  read: (path) => (isTemplateFile(path) ? readTemplateFile(path) : host.files.read(path)),
  write: (path, text, base) => host.files.write(path, text, base),
})

export const useBuffer = (path: string | undefined): Buffer | undefined =>
  useStore(workspace.store, ({ buffers }) => (path === undefined ? undefined : buffers.get(path)))

export const useIsDirty = (path: string): boolean =>
  useStore(workspace.store, ({ buffers }) => {
    const buffer = buffers.get(path)
    return buffer !== undefined && isDirty(buffer)
  })

let revision = 0

/** Counts the changes that the host has been told of. A build says which one it took in. */
export const lastRevision = (): number => revision

/** Edits that the host has not yet said it has kept. */
let unkept = 0

function tellHost({ path }: Buffer): void {
  const buffer = workspace.get(path)
  const draft = buffer && isDirty(buffer) ? { text: wholeText(buffer), base: buffer.stamp } : null
  unkept++
  attempt(() => host.build.edit(++revision, { [path]: draft }).then(() => unkept--))
}

function followDisk(isChanged: (path: string) => boolean): void {
  for (const { path, readOnly } of workspace.all()) {
    if (!readOnly && isChanged(path)) attempt(() => workspace.follow(path))
  }
}

/** Keeps the host's idea of what is unsaved, and each buffer's of the disk, while a pack is open. */
export function syncWorkspace(): Dispose {
  revision = unkept = 0
  const listening = new AbortController()
  const { signal } = listening
  // Not every disk reports its changes, and an author who made one has just come back from it.
  addEventListener('focus', () => followDisk(() => true), { signal })
  // A desktop window's last words always reach its host. A tab's may not.
  if (!host.window) {
    addEventListener('beforeunload', (event) => unkept > 0 && event.preventDefault(), { signal })
  }
  return disposeAll(
    () => listening.abort(),
    workspace.changed.on(({ buffer }) => tellHost(buffer)),
    workspace.saved.on(tellHost),
    workspace.rebased.on(tellHost),
    workspace.closed.on((buffer) => isDirty(buffer) && tellHost(buffer)),
    host.on('filesChanged', (paths) =>
      followDisk((path) => paths.some((at) => isWithin(path, at))),
    ),
    host.on('draftsAtRisk', (why) =>
      notify({ tone: 'error', text: `${why} Save often: a crash would lose what is unsaved.` }),
    ),
    // The host keeps the drafts of a pack that closes, so the buffers go last, without its being told.
    () => workspace.all().forEach(({ path }) => workspace.close(path)),
  )
}
