import { grouped } from '#engine/base/limits'
import { useEffect, useState } from 'react'
import { onPlayhead, playhead, usePlayback, type Reel } from '../../state/playback'
import { TextInput } from '../../ui/controls'
import { List } from '../../ui/list'
import { counted } from '../../ui/plural'
import { goToEvent } from './event-steps'
import { familyOf, seriesOf } from './series'
import { eventsMatching } from './search'
import { useTimeline } from './view'
import { eventInWords, fieldsInWords } from './words'

/** The list holds this many events about the playhead, since no page can be a million rows high. */
const WINDOW = 2_000

/** How many events pass the filter, and how many of them lie at or before the playhead. */
function useCounts({ index }: Reel, filter: string): { count: number; passed: number } {
  const [count, setCount] = useState(0)
  const [passed, setPassed] = useState(0)
  useEffect(() => {
    function update() {
      const found = eventsMatching(index, filter)
      setCount(found.count)
      setPassed(found.countUpTo(playhead.step))
    }
    update()
    return onPlayhead(update)
  }, [index, filter])
  return { count, passed }
}

/** The run's events in order, with the last one up to the playhead selected. */
export function EventList({ reel }: { reel: Reel }) {
  const filter = useTimeline((view) => view.filter)
  const picked = usePlayback((playback) => playback.event)
  const { count, passed } = useCounts(reel, filter)
  const found = eventsMatching(reel.index, filter)
  const first = Math.max(0, Math.floor(passed / (WINDOW / 2) - 0.5) * (WINDOW / 2))
  const rows = Array.from({ length: Math.min(WINDOW, found.count - first) }, (_, row) =>
    found.itemAt(first + row),
  )
  const isOnPicked = picked !== undefined && reel.index.events.stepAt(picked) === playhead.step
  const pickedRow = isOnPicked ? rows.indexOf(picked) : -1
  return (
    <div className="panel event-list">
      <div className="event-filter">
        <TextInput
          label="Filter events and lanes"
          type="search"
          placeholder="Filter events"
          value={filter}
          onChange={({ target }) => useTimeline.setState({ filter: target.value })}
        />
        <output className="muted" aria-label="Events found" aria-live="off">
          {counted(count, 'event')}
        </output>
      </div>
      {count === 0 && filter && <p className="muted">No event holds those words. Try fewer.</p>}
      <List
        label="Events"
        rows={rows}
        lookahead={2}
        selected={pickedRow >= 0 ? pickedRow : passed - first - 1}
        onSelect={(event) => goToEvent(event)}
        onOpen={goToEvent}
        rowProps={(event) => ({ title: eventInWords(reel.index.eventAt(event)) })}
      >
        {(event) => <EventRow reel={reel} event={event} />}
      </List>
    </div>
  )
}

function EventRow({ reel: { index }, event }: { reel: Reel; event: number }) {
  const traced = index.eventAt(event)
  return (
    <>
      <span className="event-tick muted">{grouped(index.tickAt(traced.step))}</span>
      <span style={{ color: `var(--series-${seriesOf(familyOf(traced.id))})` }}>{traced.id}</span>
      <span className="ellipsis muted">{fieldsInWords(traced)}</span>
    </>
  )
}
