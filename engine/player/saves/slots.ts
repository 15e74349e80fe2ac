import { Failure } from '../../base/failure'
import { isObject } from '../../base/json'
import type { Save } from '../../sim/state/save'
import { wordsOf } from '../words'
import type { Contents } from './database'
import { parseSave } from './save-file'

export const AUTOSAVE = 'autosave'
export const IMPORTED = 'imported'

/** A slot with this in front is a copy that the player did not ask for. Continue passes it over. */
const COPY = 'copy:'
export const EARLIER_GAME = `${COPY}earlier game`
export const beforeUpdate = ({ hash }: Save): string => `${COPY}before update:${hash.slice(0, 12)}`
export const isCopy = (slot: string): boolean => slot.startsWith(COPY)

export interface Dated {
  readonly save: Save
  readonly savedAtMs: number
}

export interface Slot {
  /** Undefined if it cannot be read, and then `flaw` says why. */
  readonly current: Dated | undefined
  readonly previous: Dated | undefined
  readonly flaw?: 'damaged' | 'newer' | undefined
}

export const slotName = (slot: string): string =>
  wordsOf(isCopy(slot) ? slot.slice(COPY.length).replace(/:.*/, '') : slot)

function datedOf(record: unknown): Dated | NonNullable<Slot['flaw']> {
  if (!isObject(record) || typeof record.text !== 'string') return 'damaged'
  try {
    return { save: parseSave(record.text), savedAtMs: Number(record.savedAtMs) || 0 }
  } catch (error) {
    return error instanceof Failure && error.code === 'save.newer' ? 'newer' : 'damaged'
  }
}

/** The stored slots, each checked, oldest first. Revisions give the order, since clocks get reset. */
export function slotsIn({ current, previous }: Contents): Map<string, Slot> {
  const ageOf = (slot: string) => {
    const record = current.get(slot)
    return (isObject(record) && Number(record.revision)) || 0
  }
  const whole = (read: ReturnType<typeof datedOf>) => (typeof read === 'string' ? undefined : read)
  const names = [...new Set([...current.keys(), ...previous.keys()])]
  return new Map(
    names
      .sort((a, b) => ageOf(a) - ageOf(b))
      .map((slot) => {
        const [now, before] = [datedOf(current.get(slot)), datedOf(previous.get(slot))]
        const flaw = typeof now === 'string' ? now : undefined
        return [slot, { current: whole(now), previous: whole(before), flaw }]
      }),
  )
}
