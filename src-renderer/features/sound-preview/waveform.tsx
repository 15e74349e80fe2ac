import type { Samples } from '#engine/present/audio/builders'
import { peakOf } from '#engine/present/audio/levels'

const COLUMNS = 240

/** The outline of a take, scaled to its own peak. */
export function Waveform({ samples, label }: { samples: Samples; label: string }) {
  const each = samples.length / COLUMNS
  const peak = peakOf(samples) || 1
  const strokes = Array.from({ length: COLUMNS }, (_, column) => {
    const part = samples.subarray(Math.floor(column * each), Math.ceil((column + 1) * each))
    const height = Math.max(peakOf(part) / peak, 0.01).toFixed(3)
    return `M${column + 0.5} -${height}V${height}`
  })
  return (
    <svg
      className="waveform"
      role="img"
      aria-label={label}
      viewBox={`0 -1.1 ${COLUMNS} 2.2`}
      preserveAspectRatio="none"
    >
      <path d={strokes.join('')} />
    </svg>
  )
}
