import type { ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { create } from 'zustand'

/** The open dialogs, the topmost last. */
export const useDialogs = create<{ dialogs: readonly { id: number; node: ReactNode }[] }>(() => ({
  dialogs: [],
}))

let lastId = 0

/**
 * Shows a dialog until it calls `close`, with its answer or, if cancelled, with none. By the time
 * that the answer comes, the dialog has gone and the keyboard is back where it was.
 */
export function showDialog<Answer>(
  render: (close: (answer?: Answer) => void) => ReactNode,
): Promise<Answer | undefined> {
  const id = ++lastId
  const focused = document.activeElement
  return new Promise((resolve) => {
    const node = render((answer) => {
      const dialogs = useDialogs.getState().dialogs.filter((each) => each.id !== id)
      flushSync(() => useDialogs.setState({ dialogs }))
      if (focused instanceof HTMLElement) focused.focus()
      resolve(answer)
    })
    useDialogs.setState(({ dialogs }) => ({ dialogs: [...dialogs, { id, node }] }))
  })
}
