import { playhead, usePlayback } from '../../state/playback'
import { matching } from './search'
import { useTimeline } from './view'

/** Puts the playhead on an event, and picks it for the Inspector. */
export function goToEvent(event: number): void {
  const { reel } = usePlayback.getState()
  if (!reel) return
  playhead.seek(reel.index.events.stepAt(event))
  usePlayback.setState({ event })
}

/** Goes to the next or the last event that the filter lets through. */
export function stepToEvent(way: 1 | -1): void {
  const { reel, event } = usePlayback.getState()
  if (!reel) return
  const { events } = reel.index
  const isOnPicked = event !== undefined && events.stepAt(event) === playhead.step
  const nearest =
    way > 0 ? events.countUpTo(playhead.step) : events.countUpTo(playhead.step - 1) - 1
  const matches = matching(reel.index, useTimeline.getState().filter)
  for (
    let next = isOnPicked ? event + way : nearest;
    next >= 0 && next < events.count;
    next += way
  ) {
    if (matches(next)) return goToEvent(next)
  }
}
