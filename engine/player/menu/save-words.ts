import type { Keeping, Trouble } from '../saves/keeping'
import { slotName, type Dated } from '../saves/slots'
import type { Context } from './context'

const KEEP_A_FILE = 'To keep one, export it to a file, under Options and then Saves.'

export const TROUBLES: Readonly<Record<Trouble, string>> = {
  blocked: `This browser does not let the game store anything, so saves last only until the page is closed. ${KEEP_A_FILE}`,
  full: `The browser’s storage is full, so new saves last only until the page is closed. ${KEEP_A_FILE}`,
  stale:
    'This game has been saved in another tab or window, so this one has stopped storing saves.',
}

export const FLAWS = { damaged: 'damaged', newer: 'from a newer version of the game' } as const

export const flawIn = (slot: string, flaw: keyof typeof FLAWS): string =>
  `The latest save in “${slotName(slot)}” is ${FLAWS[flaw]}.`

/** When it was saved, and after how much play. */
export function describe({ save, savedAtMs }: Dated, { session }: Context): string {
  const seconds = Math.floor(Number(save.state.cells.tick) / session.sim.tickHz)
  const played = seconds < 120 ? `${seconds} s` : `${Math.floor(seconds / 60)} min`
  const when = new Date(savedAtMs).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })
  return `${when} · ${played} of play`
}

/** Said only once the browser has answered. */
export const receiptFor = async (keeping: Keeping, slot: string): Promise<string> =>
  (await keeping.isStored(slot)) ? 'Saved.' : 'Saved, for as long as this page is open.'
