import { create } from 'zustand'
import { messageOf } from '#engine/base/failure'

export interface Notice {
  readonly tone: 'info' | 'success' | 'error'
  readonly text: string
  readonly action?: { readonly label: string; readonly run: () => unknown }
}

export const useNotices = create<{ notices: readonly (Notice & { id: number })[] }>(() => ({
  notices: [],
}))

const MOST_SHOWN = 4
let lastId = 0

/** Tells the author something in the window's corner. An error stays until it is dismissed. */
export function notify(notice: Notice): void {
  useNotices.setState(({ notices }) => ({
    notices: [
      ...notices.filter(({ text }) => text !== notice.text),
      { ...notice, id: ++lastId },
    ].slice(-MOST_SHOWN),
  }))
}

export const dismiss = (id: number): void =>
  useNotices.setState(({ notices }) => ({ notices: notices.filter((each) => each.id !== id) }))

export const notifyError = (error: unknown): void =>
  notify({ tone: 'error', text: messageOf(error) })

/** Does something for the author, and tells them if it throws or rejects. */
export function attempt(work: () => unknown): void {
  new Promise((resolve) => resolve(work())).catch(notifyError)
}
