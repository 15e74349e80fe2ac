import { widgetOf } from './choices'

/** The key of the choice that was given a screen's focus, and those of all that showed then. */
export interface Focus {
  readonly key: string
  readonly among: readonly string[]
}

/**
 * Which of the keys that show now has the focus. When its row has gone, as one that was sold has,
 * it passes to a neighbour, so that the next press lands where the player is looking. A list whose
 * rows are all new, as a dialogue's are, starts afresh.
 */
export function keyInFocus({ key, among }: Focus, showing: readonly string[]): string | undefined {
  if (showing.includes(key)) return key
  const at = among.indexOf(key)
  const nearestFirst = [...among.slice(at + 1), ...among.slice(0, at).toReversed()]
  const siblings = showing.filter((other) => widgetOf(other) === widgetOf(key))
  const heirs = new Set(siblings.length > 0 ? siblings : showing)
  return nearestFirst.find((other) => heirs.has(other))
}
