import { showValue } from '#engine/expr/index'
import type { ValueType } from '#engine/expr/value'
import type { WatchTrack } from '#engine/run/watch'

/** A watched Expr over one run. One that the run's game cannot read has a problem and no track. */
export interface Watch {
  readonly src: string
  readonly type?: ValueType
  readonly track?: WatchTrack
  readonly problem?: string
}

/** Its value at a step, in words, if it has been read that far. */
export function valueAt({ type, track }: Watch, step: number): string | undefined {
  if (!track || step > track.steps) return undefined
  if (type === 'string') return track.spans.at(step)?.label ?? ''
  const value = track.numbers.at(step)
  if (Number.isNaN(value)) return 'no value'
  return showValue(type === 'bool' ? value === 1 : value)
}
