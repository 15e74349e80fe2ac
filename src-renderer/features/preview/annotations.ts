import { firstAbove } from '#engine/run/bisect'
import type { Trail } from '#engine/run/edit/trails'
import { playhead, usePlayback } from '../../state/playback'
import { disposeAll, type Dispose } from '../../state/signal'

/** A ghost shows this much of its path on each side of the playhead, so that long runs stay clear. */
const REACH_STEPS = 600

function ghostOf({ steps, points, lastStep }: Trail, step: number) {
  const upTo = (wanted: number) => firstAbove(steps.length, (index) => steps[index], wanted)
  const path = points.slice(Math.max(0, upTo(step - REACH_STEPS) - 1), upTo(step + REACH_STEPS))
  return { path, now: step <= lastStep ? points[upTo(step) - 1] : undefined }
}

/** Rings the picked entity, and draws where everything went before the edit. */
export function annotateStage(): Dispose {
  let drawn = ''
  function annotate() {
    const { entity, reel, before } = usePlayback.getState()
    const trails = before && reel?.source.comparison?.parting ? reel.source.comparison.ghosts : []
    const now = trails.length > 0 ? `${entity} ${reel?.id} ${playhead.step}` : (entity ?? '')
    if (now === drawn) return
    drawn = now
    const ghosts = trails.map((trail) => ghostOf(trail, playhead.step))
    playhead.player?.stage?.annotate({ selected: entity, ghosts })
    playhead.player?.redraw()
  }
  return disposeAll(playhead.moved.on(annotate), usePlayback.subscribe(annotate))
}
