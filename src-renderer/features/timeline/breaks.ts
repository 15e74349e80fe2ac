import { notify } from '../../state/notices'
import { playhead } from '../../state/playback'
import type { Dispose } from '../../state/signal'
import { useTimeline } from './view'

/** Pauses play, live or of a stored run, on the very tick at which a chosen event fires. */
export const pauseOnBreaks = (): Dispose =>
  playhead.stepped.on((sim) => {
    const { breakEvents } = useTimeline.getState()
    const fired = sim.events.emitted.find(({ id }) => breakEvents.includes(id))
    if (!fired) return
    playhead.pause()
    notify({ tone: 'info', text: `Paused at tick ${sim.tick}: ${fired.id} fired.` })
  })
