import { capitalised } from '../base/words'

/** An id as a player reads it: `strike_hard` is Strike hard, and `slot1` is Slot 1. */
export function wordsOf(id: string): string {
  const spaced = id.replaceAll('_', ' ').replace(/(\p{L})(\d+)$/u, '$1 $2')
  return capitalised(spaced)
}
