import { firstAbove } from '#engine/run/bisect'
import { playhead, usePlayback } from '../../state/playback'
import { eventsMatching } from './search'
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
  const found = eventsMatching(reel.index, useTimeline.getState().filter)
  const isOnPicked = event !== undefined && reel.index.events.stepAt(event) === playhead.step
  const behind = way > 0 ? 0 : 1
  const passed = isOnPicked
    ? firstAbove(found.count, (position) => found.itemAt(position), event - behind)
    : found.countUpTo(playhead.step - behind)
  const next = passed - behind
  if (next >= 0 && next < found.count) goToEvent(found.itemAt(next))
}
