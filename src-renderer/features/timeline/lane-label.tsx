import { grouped } from '#engine/base/limits'
import { ChevronDown, ChevronRight, CirclePause, CornerDownRight } from 'lucide-react'
import { usePlayback } from '../../state/playback'
import { IconButton } from '../../ui/controls'
import { goToEvent } from './event-steps'
import type { Lane } from './lanes'
import { toggle, useTimeline } from './view'
import { WatchLabel } from './watch-controls'

export function LaneLabel({ lane }: { lane: Lane }) {
  const { label, group, track, entity } = lane
  const isPicked = usePlayback((playback) => entity !== undefined && playback.entity === entity)
  const Chevron = group?.isOpen ? ChevronDown : ChevronRight
  if (track.type === 'watch') return <WatchLabel lane={lane} watch={track.watch} />
  return (
    <li
      className={lane.isInGroup ? 'lane in-group' : 'lane'}
      style={{ top: lane.topPx, height: lane.heightPx }}
      aria-label={label}
    >
      {group ? (
        <button
          type="button"
          aria-expanded={group.isOpen}
          onClick={() => toggle('collapsed', label)}
        >
          <Chevron aria-hidden />
          {label}
          <span className="muted">{grouped(group.size)}</span>
        </button>
      ) : entity === undefined ? (
        <span className="ellipsis" title={label}>
          {label}
        </span>
      ) : (
        <button
          type="button"
          title={`Inspect ${entity}`}
          aria-pressed={isPicked}
          onClick={() => usePlayback.setState({ entity })}
        >
          <span className="ellipsis">{label}</span>
        </button>
      )}
      {label === 'Events' && group?.isOpen && <EventsBy />}
      {track.type === 'events' && track.kind !== undefined && (
        <KindActions kind={track.kind} first={track.points.itemAt(0)} />
      )}
    </li>
  )
}

function EventsBy() {
  const eventsBy = useTimeline((view) => view.eventsBy)
  return (
    <select
      aria-label="Group events"
      value={eventsBy}
      onChange={({ target }) =>
        useTimeline.setState({ eventsBy: target.value === 'kind' ? 'kind' : 'entity' })
      }
    >
      <option value="kind">by kind</option>
      <option value="entity">by entity</option>
    </select>
  )
}

function KindActions({ kind, first }: { kind: string; first: number }) {
  const pauses = useTimeline(({ breakEvents }) => breakEvents.includes(kind))
  return (
    <span className="lane-actions">
      <IconButton
        icon={CornerDownRight}
        label={`Go to the first ${kind}`}
        onClick={() => goToEvent(first)}
      />
      <IconButton
        icon={CirclePause}
        label={`Pause on ${kind}`}
        aria-pressed={pauses}
        onClick={() => toggle('breakEvents', kind)}
      />
    </span>
  )
}
