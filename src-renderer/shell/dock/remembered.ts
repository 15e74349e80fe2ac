import type { DockviewApi, DockviewTheme } from 'dockview-react'
import { remember, useSettings } from '../../state/settings'
import type { Dispose } from '../../state/signal'

export const DOCK_THEME: DockviewTheme = {
  name: 'gamewright',
  className: 'dock-theme',
  dndTabIndicator: 'line',
}

/**
 * Lays a dock out as it was left, and keeps it remembered. If it was never laid out, or what was
 * remembered no longer fits the studio, `afresh` does it.
 */
export function keepLayout(api: DockviewApi, key: string, afresh: () => void): Dispose {
  const stored = useSettings.getState()[key]
  try {
    if (typeof stored === 'string') api.fromJSON(JSON.parse(stored))
    else afresh()
  } catch {
    afresh()
  }
  const watch = api.onDidLayoutChange(() => remember(key, JSON.stringify(api.toJSON())))
  return () => watch.dispose()
}

const FIRST_STOP = '.list, input, [tabindex="0"]'

/** Puts the keyboard on what matters most in a panel, once the panel has been drawn. */
export function focusInside(group: HTMLElement): void {
  const was = document.activeElement
  requestAnimationFrame(() => {
    const content = group.querySelector('[role=tabpanel]')
    // On a busy machine the author may have chosen a field of it by now.
    if (document.activeElement !== was && content?.contains(document.activeElement)) return
    const stop = ['[data-first-stop], [role=application]', FIRST_STOP, 'button:enabled']
      .map((selector) => content?.querySelector<HTMLElement>(selector))
      .find(Boolean)
    ;(stop ?? group.querySelector<HTMLElement>('[role=tab][aria-selected=true]'))?.focus()
  })
}
