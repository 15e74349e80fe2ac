/** An id as a player reads it: `strike_hard` is Strike hard, and `slot1` is Slot 1. */
export function wordsOf(id: string): string {
  const spaced = id.replaceAll('_', ' ').replace(/(\p{L})(\d+)$/u, '$1 $2')
  return spaced.charAt(0).toUpperCase() + spaced.slice(1)
}
