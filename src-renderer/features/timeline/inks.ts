import { token } from '../../state/theme'

const SERIES = 8

/** The theme's colours, as a canvas needs them. */
export function readInks() {
  return {
    text: token('--text'),
    muted: token('--text-muted'),
    grid: token('--border'),
    rule: token('--border-strong'),
    band: token('--bg-hover'),
    panel: token('--bg-panel'),
    accent: token('--accent'),
    error: token('--error'),
    warning: token('--warning'),
    playhead: token('--playhead'),
    ghost: token('--ghost'),
    font: `11px ${token('--font')}`,
    series: Array.from({ length: SERIES }, (_, index) => token(`--series-${index}`)),
  }
}

export type Inks = ReturnType<typeof readInks>

/** The same name has the same colour in every lane and every run. */
export function seriesOf(name: string): number {
  let sum = 0
  for (let at = 0; at < name.length; at++) sum = (sum * 31 + name.charCodeAt(at)) % 65_521
  return sum % SERIES
}

/** Events of one kit share a colour, as do tour commands with one verb. */
export const familyOf = (label: string): string => /^[^. ]*/.exec(label)?.[0] ?? label
