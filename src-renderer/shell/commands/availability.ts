import { useEffect, useReducer } from 'react'
import { useBuild } from '../../state/build'
import { commandsChanged } from '../../state/commands'
import { useEditors } from '../../state/editors'
import { usePack } from '../../state/pack'
import { useSettings } from '../../state/settings'
import { disposeAll, type Dispose } from '../../state/signal'
import { workspace } from '../../state/workspace'

/** Calls back whenever a command may have been enabled, disabled or checked. */
export function onAvailability(listener: () => void): Dispose {
  // Whatever changed the store may not have finished, as when an edit has yet to reach the undo stack.
  const soon = () => queueMicrotask(listener)
  const stores = [usePack, useBuild, useEditors, useSettings, workspace.store]
  return disposeAll(commandsChanged.on(soon), ...stores.map((store) => store.subscribe(soon)))
}

/** Draws a list of commands again at those moments. */
export function useAvailability(): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  useEffect(() => onAvailability(redraw), [])
}
