import { firstAbove } from '#engine/run/bisect'
import type { Trail } from '#engine/run/edit/trails'
import { HEAT_MAP, showOverlay, useOverlay } from '../../state/overlay'
import { playhead, usePlayback } from '../../state/playback'
import { disposeAll, type Dispose } from '../../state/signal'
import { shaderOf } from './shade'

/** A ghost shows this much of its path on each side of the playhead, so that long runs stay clear. */
const REACH_STEPS = 600
/** Away from the game's camera the preview stands further back, to show more of a heat map. */
const SURVEY_ZOOM = 0.5

function ghostOf({ steps, points, lastStep }: Trail, step: number) {
  const upTo = (wanted: number) => firstAbove(steps.length, (index) => steps[index], wanted)
  const path = points.slice(Math.max(0, upTo(step - REACH_STEPS) - 1), upTo(step + REACH_STEPS))
  return { path, now: step <= lastStep ? points[upTo(step) - 1] : undefined }
}

/** A field goes with its kit. The game has its camera back once it plays, or changes scene. */
function keepOverlayTrue(): void {
  const { shown, lookAt } = useOverlay.getState()
  const scene = playhead.sim?.scene.value ?? lookAt?.scene
  const { fields } = playhead.sim?.game.vocabulary ?? {}
  if (shown !== '' && shown !== HEAT_MAP && fields?.has(shown) === false) showOverlay('')
  else if (lookAt && (usePlayback.getState().playing || scene !== lookAt.scene)) showOverlay(shown)
}

/** Rings the picked entity, draws where everything went before the edit, and lays the overlay. */
export function annotateStage(): Dispose {
  let drawn: string | undefined = ''
  let shade = shaderOf('')
  function annotate() {
    const { entity, reel, before } = usePlayback.getState()
    const trails = before && reel?.source.comparison?.parting ? reel.source.comparison.ghosts : []
    const now = trails.length > 0 ? `${entity} ${reel?.id} ${playhead.step}` : (entity ?? '')
    if (now === drawn) return
    drawn = now
    const ghosts = trails.map((trail) => ghostOf(trail, playhead.step))
    const { lookAt } = useOverlay.getState()
    const camera = lookAt && { point: lookAt.point, zoom: SURVEY_ZOOM }
    playhead.player?.stage?.annotate({ selected: entity, ghosts, shade, camera })
    playhead.player?.redraw()
  }
  return disposeAll(
    playhead.moved.on(annotate),
    playhead.moved.on(keepOverlayTrue),
    usePlayback.subscribe(annotate),
    useOverlay.subscribe(({ shown }) => {
      shade = shaderOf(shown)
      drawn = undefined
      annotate()
    }),
    () => useOverlay.setState(useOverlay.getInitialState()),
  )
}
