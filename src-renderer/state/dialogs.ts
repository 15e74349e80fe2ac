import type { ReactNode } from 'react'
import { create } from 'zustand'

/** The open dialogs, the topmost last. */
export const useDialogs = create<{ dialogs: readonly { id: number; node: ReactNode }[] }>(() => ({
  dialogs: [],
}))

let lastId = 0

/** Shows a dialog until it calls `close`, with its answer or, if cancelled, with none. */
export function showDialog<Answer>(
  render: (close: (answer?: Answer) => void) => ReactNode,
): Promise<Answer | undefined> {
  const id = ++lastId
  return new Promise((resolve) => {
    const node = render((answer) => {
      useDialogs.setState(({ dialogs }) => ({ dialogs: dialogs.filter((each) => each.id !== id) }))
      resolve(answer)
    })
    useDialogs.setState(({ dialogs }) => ({ dialogs: [...dialogs, { id, node }] }))
  })
}
