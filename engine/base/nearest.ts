import { distance } from 'fastest-levenshtein'

/** The known name that `typed` most likely meant, if any is near. */
export function nearest(typed: string, known: Iterable<string>): string | undefined {
  const wanted = typed.toLowerCase()
  let best: string | undefined
  // A prefix that all the names share, such as `arch.`, makes none of them nearer.
  const prefix = wanted.slice(0, wanted.indexOf('.') + 1)
  const names = [...known]
  const shared = names.every((name) => name.startsWith(prefix)) ? prefix.length : 0
  let bestDistance = Math.max(2, Math.floor((typed.length - shared) / 3)) + 1
  for (const name of names) {
    if (Math.abs(name.length - typed.length) >= bestDistance) continue
    const apart = distance(wanted, name.toLowerCase())
    if (apart < bestDistance && apart < name.length) {
      best = name
      bestDistance = apart
    }
  }
  // `start` for `game.start`.
  const endings = best === undefined ? names.filter((name) => name.endsWith(`.${wanted}`)) : []
  return endings.length === 1 ? endings[0] : best
}

const MOST_LISTED = 8

/** A hint for an unknown name: the nearest known one, or all of them when they are few. */
export function didYouMean(typed: string, known: Iterable<string>): string | undefined {
  const names = [...known]
  const meant = nearest(typed, names)
  if (meant !== undefined) return `Did you mean "${meant}"?`
  if (names.length === 0 || names.length > MOST_LISTED) return undefined
  return `Known here: ${names.join(', ')}.`
}
