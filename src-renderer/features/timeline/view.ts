import { create } from 'zustand'
import { playhead, usePlayback } from '../../state/playback'
import { wholeSpan, zoomed, type Span } from './viewport'

/** How the author is looking at the run. */
export interface TimelineView {
  /** Nothing while the whole run is in view. */
  readonly zoom: Span | undefined
  readonly eventsBy: 'kind' | 'entity'
  /** Words that a lane or an event must hold to be shown. */
  readonly filter: string
  readonly collapsed: readonly string[]
  /** The kinds of event that pause the game. */
  readonly breakEvents: readonly string[]
  /** The watches that pause it as they turn true. */
  readonly breakWatches: readonly string[]
}

export const useTimeline = create<TimelineView>(() => ({
  zoom: undefined,
  eventsBy: 'kind',
  filter: '',
  collapsed: ['Events', 'Input'],
  breakEvents: [],
  breakWatches: [],
}))

export function toggle(list: 'collapsed' | 'breakEvents' | 'breakWatches', name: string): void {
  const names = useTimeline.getState()[list]
  const others = names.filter((other) => other !== name)
  useTimeline.setState({ [list]: others.length < names.length ? others : [...names, name] })
}

export function wholeRun(): Span {
  const { reel, live } = usePlayback.getState()
  return wholeSpan(reel?.run.steps ?? 0, reel === live)
}

export const spanInView = (): Span => useTimeline.getState().zoom ?? wholeRun()

export const zoomBy = (factor: number, about = playhead.step): void =>
  useTimeline.setState({ zoom: zoomed(spanInView(), wholeRun(), factor, about) })

export const zoomOut = (): void => useTimeline.setState({ zoom: undefined })
