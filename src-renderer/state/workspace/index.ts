import { useStore } from 'zustand'
import { host } from '../../host'
import { attempt } from '../notices'
import { isDirty, wholeText, type Buffer } from './buffer'
import { Workspace } from './workspace'

const OF_TEMPLATE = 'It belongs to the template. Override the document, or edit one of its fields.'

async function readTemplateFile(path: string) {
  const text = await host.language.textOf(path)
  return text === undefined ? undefined : { text, stamp: null, readOnly: OF_TEMPLATE }
}

export const workspace = new Workspace({
  read: (path) => (path.startsWith('template:') ? readTemplateFile(path) : host.files.read(path)),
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

function tellHost(path: string): void {
  const buffer = workspace.get(path)
  const draft = buffer && isDirty(buffer) ? { text: wholeText(buffer), base: buffer.stamp } : null
  attempt(() => host.build.edit(++revision, { [path]: draft }))
}

/** Keeps the host's idea of what is unsaved, and clean buffers, up to date while a pack is open. */
export function syncWorkspace(): () => void {
  revision = 0
  const disposers = [
    workspace.changed.on(({ buffer }) => tellHost(buffer.path)),
    workspace.saved.on(({ path }) => tellHost(path)),
    workspace.closed.on((buffer) => isDirty(buffer) && tellHost(buffer.path)),
    host.on('filesChanged', (paths) => {
      for (const path of paths) if (workspace.get(path)) attempt(() => workspace.follow(path))
    }),
  ]
  // The host keeps the drafts of a pack that closes, so the buffers go without its being told.
  return () => {
    disposers.forEach((dispose) => dispose())
    workspace.all().forEach(({ path }) => workspace.close(path))
  }
}
