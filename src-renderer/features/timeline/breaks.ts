import { notify } from '../../state/notices'
import { playhead } from '../../state/playback'
import type { Dispose } from '../../state/signal'
import { useTimeline } from './view'
import { useWatches } from './watches'

/** Pauses play, live or of a stored run, on the very tick of a chosen event or watch. */
export const pauseOnBreaks = (): Dispose =>
  playhead.stepped.on(({ sim, step }) => {
    const { breakEvents, breakWatches } = useTimeline.getState()
    const fired = sim.events.emitted.find(({ id }) => breakEvents.includes(id))
    const risen = useWatches
      .getState()
      .watches.find(
        ({ src, track }) => breakWatches.includes(src) && track?.rises.after(step - 1) === step,
      )
    const why = fired ? `${fired.id} fired` : risen && `${risen.src} turned true`
    if (why === undefined) return
    playhead.pause()
    notify({ tone: 'info', text: `Paused at tick ${sim.tick}: ${why}.` })
  })
