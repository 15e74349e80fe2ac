import type { Site } from '#engine/base/diagnostic'
import type { PointLane } from '#engine/run/trace/lanes'
import type { TraceIndex } from '#engine/run/trace/trace-index'
import type { Lane } from './lanes'
import { THUMBNAIL_PX } from './paint/lanes'
import type { Scale, Span } from './viewport'
import { valueAt } from './watch'
import { changeInWords, eventInWords } from './words'

/** Something in a lane, under the pointer. */
export interface Hit {
  readonly words: string
  /** Where it is, if it is at one step. A click puts the playhead there. */
  readonly step?: number
  /** What it lasted for. A double click zooms to that. */
  readonly span?: Span
  readonly event?: number
  readonly site?: Site | undefined
  readonly tourLine?: number | undefined
}

const REACH_PX = 6

/** The position of the first point at the step nearest to `x`, if that is within reach. */
function nearest(points: PointLane, scale: Scale, x: number, reachPx = REACH_PX) {
  const after = points.countUpTo(scale.step(x))
  const distance = (position: number) => Math.abs(scale.x(points.stepAt(position)) - x)
  const [best] = [after - 1, after]
    .filter((position) => position >= 0 && position < points.count && distance(position) <= reachPx)
    .sort((a, b) => distance(a) - distance(b))
  if (best === undefined) return undefined
  const step = points.stepAt(best)
  const first = points.countUpTo(step - 1)
  return { step, item: points.itemAt(first), more: points.countUpTo(step) - first - 1 }
}

export function hitIn(
  { track }: Lane,
  index: TraceIndex,
  scale: Scale,
  x: number,
): Hit | undefined {
  if (track.type === 'watch') {
    const step = Math.round(scale.step(x))
    const value = step < 0 || step > index.steps ? undefined : valueAt(track.watch, step)
    return value === undefined ? undefined : { words: `Tick ${index.tickAt(step)}: ${value}` }
  }
  if ('spans' in track) {
    const step = Math.floor(scale.step(x))
    const stretch = step > index.steps ? undefined : track.spans.at(step)
    if (!stretch) return undefined
    const span = { from: stretch.from, to: Math.min(stretch.to, index.steps) }
    const words = `${stretch.label}, ticks ${index.tickAt(span.from)} to ${index.tickAt(span.to)}`
    return { words, span, tourLine: track.type === 'tour' ? index.lineAt(step + 1) : undefined }
  }
  if (!('points' in track)) return undefined
  const reachPx = track.type === 'shots' ? THUMBNAIL_PX.width / 2 : undefined
  const found = nearest(track.points, scale, x, reachPx)
  if (!found) return undefined
  const { step, item, more } = found
  const at = (words = '') => ({
    step,
    words: `Tick ${index.tickAt(step)}: ${words}${more > 0 ? `, and ${more} more` : ''}`,
  })
  switch (track.type) {
    case 'events':
      return { ...at(eventInWords(index.eventAt(item))), event: item }
    case 'problems':
      return { ...at(track.points.list[item]?.message), site: track.points.list[item]?.site }
    case 'shots':
      return at(track.points.list[item])
    default: {
      const change = track.points.list[item]
      return at(change && changeInWords(change))
    }
  }
}
