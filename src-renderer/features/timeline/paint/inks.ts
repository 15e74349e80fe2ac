import { token } from '../../../state/theme'
import { SERIES } from '../series'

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
