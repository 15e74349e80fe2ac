import { create } from 'zustand'
import { messageOf } from '#engine/base/failure'

export interface Notice {
  readonly tone: 'info' | 'success' | 'error'
  readonly text: string
  readonly action?: { readonly label: string; readonly run: () => unknown }
}

interface Notices {
  readonly notices: readonly (Notice & { id: number })[]
  /** How often the last of them has been dismissed. */
  readonly emptied: number
}

export const useNotices = create<Notices>(() => ({ notices: [], emptied: 0 }))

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

export function dismiss(id: number): void {
  useNotices.setState(({ notices, emptied }) => {
    const left = notices.filter((each) => each.id !== id)
    return { notices: left, emptied: emptied + (left.length === 0 ? 1 : 0) }
  })
}

/** What was said of one pack, and offered for it, is not so of the next. Errors wait to be read. */
export function dismissAllButErrors(): void {
  for (const { id, tone } of useNotices.getState().notices) if (tone !== 'error') dismiss(id)
}

export const notifyError = (error: unknown): void =>
  notify({ tone: 'error', text: messageOf(error) })

/** Does something for the author, and tells them if it throws or rejects. */
export function attempt(work: () => unknown): void {
  new Promise((resolve) => resolve(work())).catch(notifyError)
}
