import type { OpenPack } from '#main/services/contract'
import { flushSync } from 'react-dom'
import { host } from '../host'
import { forgetBuild } from './build'
import { followCursor } from './current-document'
import { useEditors } from './editors'
import { attempt, dismissAllButErrors, notify } from './notices'
import { listFiles, usePack } from './pack'
import { disposeAll, type Dispose } from './signal'
import { syncWorkspace, workspace } from './workspace'

let leave: Dispose | undefined

/** Puts the studio on the pack that the host has just opened, or on none. */
export async function enterPack(pack: OpenPack | undefined): Promise<void> {
  // The pack's panels go first, so that none takes the closing of its buffers for the author's doing.
  flushSync(() => usePack.setState({ pack: undefined }))
  if (leave) dismissAllButErrors()
  leave?.()
  leave =
    pack &&
    disposeAll(
      syncWorkspace(),
      followCursor(),
      host.on('filesChanged', () => attempt(listFiles)),
    )
  forgetBuild()
  useEditors.setState({}, true)
  usePack.setState(({ opening }) => ({ pack, opening: opening + 1, entries: [] }))
  document.title = pack ? `${pack.name} – Gamewright` : 'Gamewright'
  if (pack) await Promise.all([listFiles(), recoverDrafts(pack)])
}

async function recoverDrafts({ drafts }: OpenPack): Promise<void> {
  await Promise.all(Object.entries(drafts).map(([path, draft]) => workspace.recover(path, draft)))
  const paths = workspace.dirty().map(({ path }) => path)
  if (paths.length === 0) return
  notify({ tone: 'info', text: `Your unsaved changes are back in ${paths.join(', ')}.` })
}
