import { ChartGantt } from 'lucide-react'
import { defineFeature } from '../../feature'
import { playhead, usePlayback } from '../../state/playback'
import { disposeAll, type Dispose } from '../../state/signal'
import { pauseOnBreaks } from './breaks'
import { timelineCommands } from './commands'
import { takeThumbnails } from './thumbnails'
import { TimelinePanel } from './timeline-panel'
import { useTimeline, wholeRun, zoomOut } from './view'
import { showing } from './viewport'
import { keepWatches } from './watches'

function keepPlayheadInView(): Dispose {
  let last = playhead.step
  return playhead.moved.on(() => {
    const { zoom } = useTimeline.getState()
    const next = zoom && playhead.step !== last ? showing(zoom, wholeRun(), playhead.step) : zoom
    last = playhead.step
    if (next !== zoom) useTimeline.setState({ zoom: next })
  })
}

export default defineFeature({
  panels: [
    {
      id: 'timeline',
      title: 'Timeline',
      icon: ChartGantt,
      area: 'bottom',
      order: 0,
      keys: 'Mod+3',
      component: TimelinePanel,
    },
  ],
  commands: Object.values(timelineCommands),
  start: () =>
    disposeAll(
      keepPlayheadInView(),
      takeThumbnails(),
      pauseOnBreaks(),
      keepWatches(),
      // A run played again under an edit is looked at in the same place. Any other is shown whole.
      usePlayback.subscribe(({ reel, before }, last) => reel !== last.reel && !before && zoomOut()),
      () => useTimeline.setState(useTimeline.getInitialState()),
    ),
})
