import type { Problem } from '#engine/base/diagnostic'
import { ListLane } from '#engine/run/trace/trace-index'
import { ChartGantt } from 'lucide-react'
import { useEffect, useState } from 'react'
import { playhead, usePlayback, type Reel } from '../../state/playback'
import { disposeAll } from '../../state/signal'
import { EmptyState } from '../../ui/controls'
import { EditSummary } from './edit-summary'
import { EventList } from './event-list'
import { LaneArea } from './lane-area'
import { laneCensus, lanesOf, type Lane } from './lanes'
import { Ruler } from './ruler'
import { TimelineBar } from './timeline-bar'
import './timeline.css'
import { useTimeline } from './view'
import { WatchInput } from './watch-controls'
import { useWatches } from './watches'

/** The run's warnings where they first happened, and its failures where it was opened for them. */
function problemLane({ index: { warnings }, source: { played } }: Reel): ListLane<Problem> {
  const lane = new ListLane<Problem>()
  const placed = warnings.list.map((problem, at) => ({ step: warnings.stepAt(at), problem }))
  for (const problem of played?.problems ?? []) {
    if (played && problem.severity === 'error') placed.push({ step: played.openAt, problem })
  }
  for (const { step, problem } of placed.sort((a, b) => a.step - b.step)) lane.push(step, problem)
  return lane
}

function useLanes(reel: Reel): readonly Lane[] {
  const { watches } = useWatches()
  const [lanes, setLanes] = useState<readonly Lane[]>([])
  useEffect(() => {
    let known: readonly unknown[] = []
    function update() {
      const view = useTimeline.getState()
      const now = [laneCensus(reel.index), view.filter, view.eventsBy, view.collapsed]
      if (now.every((each, at) => each === known[at])) return
      known = now
      setLanes(lanesOf(reel.index, problemLane(reel), watches, view))
    }
    update()
    return disposeAll(playhead.moved.on(update), useTimeline.subscribe(update))
  }, [reel, watches])
  return lanes
}

export function TimelinePanel() {
  const reel = usePlayback((playback) => playback.reel)
  if (reel) return <Timeline reel={reel} />
  return (
    <EmptyState icon={ChartGantt} title="No run yet">
      Once the pack builds, play it or run a tour, and everything that happens will be laid out
      here.
    </EmptyState>
  )
}

function Timeline({ reel }: { reel: Reel }) {
  const lanes = useLanes(reel)
  return (
    <div className="panel timeline">
      <TimelineBar reel={reel} />
      <EditSummary reel={reel} />
      <div className="timeline-body">
        <div className="panel">
          <div className="ruler-row">
            <WatchInput />
            <Ruler reel={reel} />
          </div>
          <LaneArea reel={reel} lanes={lanes} />
        </div>
        <EventList key={reel.id} reel={reel} />
      </div>
    </div>
  )
}
