import { create } from 'zustand'
import { host } from '../host'
import { useBuild } from './build'
import { useEditors } from './editors'
import { attempt } from './notices'
import { disposeAll, type Dispose } from './signal'

export interface CurrentDocument {
  readonly id: string
  readonly kind: string
  readonly path: string
}

/** The document under the editor's cursor. */
export const useCurrentDocument = create<{ current: CurrentDocument | undefined }>(() => ({
  current: undefined,
}))

let asked = 0

async function findIt(): Promise<void> {
  const { active: path, cursor } = useEditors.getState()
  const at = cursor && cursor.path === path ? cursor : { line: 1, column: 1 }
  const question = ++asked
  const found = path === undefined ? undefined : await host.language.documentAt(path, at)
  const { current } = useCurrentDocument.getState()
  if (question !== asked) return
  // Between two documents, or in text that is half typed, the last one stays.
  if (
    current?.path === path &&
    (!found || (found.id === current?.id && found.kind === current.kind))
  )
    return
  useCurrentDocument.setState({
    current: found && path !== undefined ? { ...found, path } : undefined,
  })
}

export const followCursor = (): Dispose =>
  disposeAll(
    useEditors.subscribe((now, before) => {
      if (now.cursor !== before.cursor || now.active !== before.active) attempt(findIt)
    }),
    useBuild.subscribe((now, before) => now.diagnostics !== before.diagnostics && attempt(findIt)),
    () => useCurrentDocument.setState({ current: undefined }),
  )
