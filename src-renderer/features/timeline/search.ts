import { PointLane } from '#engine/run/trace/lanes'
import type { TraceIndex } from '#engine/run/trace/trace-index'

const latest = new WeakMap<TraceIndex, { filter: string; found: PointLane; searched: number }>()

/** The events that hold every word of a filter. Asked again, it reads only those that are new. */
export function eventsMatching(index: TraceIndex, filter: string): PointLane {
  if (filter.trim() === '') return index.events
  const last = latest.get(index)
  const { found, searched } =
    last?.filter === filter ? last : { found: new PointLane(), searched: 0 }
  index.search(filter, searched, found)
  latest.set(index, { filter, found, searched: index.events.count })
  return found
}
