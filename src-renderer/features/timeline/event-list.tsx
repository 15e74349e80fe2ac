import { grouped } from '#engine/base/limits'
import { firstAbove } from '#engine/run/bisect'
import { useEffect, useState } from 'react'
import { onPlayhead, playhead, usePlayback, type Reel } from '../../state/playback'
import { inSlices } from '../../state/playback/slices'
import { TextInput } from '../../ui/controls'
import { List } from '../../ui/list'
import { counted } from '../../ui/plural'
import { goToEvent } from './event-steps'
import { familyOf, seriesOf } from './inks'
import { matching } from './search'
import { useTimeline } from './view'
import { eventInWords, fieldsInWords } from './words'

/** The list holds this many events about the playhead, since no page can be a million rows high. */
const WINDOW = 2_000
const SEARCHED_AT_A_TIME = 200

interface Found {
  /** How many events pass the filter, and the number of the one at each position. */
  readonly count: number
  readonly at: (position: number) => number
  /** How many of them lie at or before the playhead. */
  readonly passed: number
}

/** Searches a slice at a time, and keeps up as the run grows. */
function useFound({ index }: Reel, filter: string): Found {
  const [found, setFound] = useState<Found>({ count: 0, at: Number, passed: 0 })
  useEffect(() => {
    const matches = filter.trim() ? matching(index, filter) : undefined
    const hits: number[] = []
    let searched = 0
    let stopSearch: (() => void) | undefined
    const at = (position: number) => (matches ? (hits[position] ?? 0) : position)
    function search(hasTime: () => boolean): boolean {
      while (matches && searched < index.events.count && hasTime()) {
        const end = Math.min(index.events.count, searched + SEARCHED_AT_A_TIME)
        for (; searched < end; searched++) if (matches(searched)) hits.push(searched)
      }
      const count = matches ? hits.length : index.events.count
      const passed = firstAbove(
        count,
        (position) => index.events.stepAt(at(position)),
        playhead.step,
      )
      setFound((last) =>
        last.at === at && last.count === count && last.passed === passed
          ? last
          : { count, at, passed },
      )
      return !matches || searched >= index.events.count
    }
    function update() {
      stopSearch?.()
      stopSearch = inSlices(search)
    }
    update()
    const stop = onPlayhead(update)
    return () => {
      stop()
      stopSearch?.()
    }
  }, [index, filter])
  return found
}

/** The run's events in order, with the last one up to the playhead selected. */
export function EventList({ reel }: { reel: Reel }) {
  const filter = useTimeline((view) => view.filter)
  const picked = usePlayback((playback) => playback.event)
  const { count, at, passed } = useFound(reel, filter)
  const first = Math.max(0, Math.floor(passed / (WINDOW / 2) - 0.5) * (WINDOW / 2))
  const rows = Array.from({ length: Math.min(WINDOW, count - first) }, (_, row) => at(first + row))
  const isOnPicked = picked !== undefined && reel.index.events.stepAt(picked) === playhead.step
  const pickedRow = isOnPicked ? rows.indexOf(picked) : -1
  return (
    <div className="panel event-list">
      <div className="event-filter">
        <TextInput
          label="Filter events and lanes"
          type="search"
          placeholder="Filter by event, entity or value"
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
