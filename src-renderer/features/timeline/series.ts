/** How many `--series-N` colours the theme has. */
export const SERIES = 8

/** The same name has the same colour in every lane and every run. */
export function seriesOf(name: string): number {
  let sum = 0
  for (let at = 0; at < name.length; at++) sum = (sum * 31 + name.charCodeAt(at)) % 65_521
  return sum % SERIES
}

/** Events of one kit share a colour, as do tour commands with one verb. */
export const familyOf = (label: string): string => /^[^. ]*/.exec(label)?.[0] ?? label
