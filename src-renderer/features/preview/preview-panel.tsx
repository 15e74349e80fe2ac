import { CircleX, Loader, MonitorPlay, Package } from 'lucide-react'
import { useEffect, useRef, type MouseEvent } from 'react'
import { useBuild } from '../../state/build'
import { reveal } from '../../state/editors'
import { attempt } from '../../state/notices'
import { useOverlay } from '../../state/overlay'
import { playhead, usePlayback } from '../../state/playback'
import { Banner, Button, EmptyState } from '../../ui/controls'
import { counted } from '../../ui/plural'
import { MapEditor } from '../map-editor/map-editor'
import { useMapEditor } from '../map-editor/state'
import { HeatOverview } from './heat-overview'
import { OverlayLegend } from './overlay-legend'
import { startAt, StartChooser, useStart } from './play-from-here'
import './preview.css'
import { TransportBar } from './transport-bar'

export function PreviewPanel() {
  return useMapEditor(({ id }) => id !== undefined) ? <MapEditor /> : <GamePreview />
}

function GamePreview() {
  const hasRun = usePlayback(({ reel }) => reel !== undefined)
  const hasOverlay = useOverlay(({ shown }) => shown !== '')
  const errors = useBuild((build) => build.diagnostics).filter((each) => each.severity === 'error')
  const [first] = errors
  const goToError = first && <Button onClick={() => reveal(first)}>Go to Error</Button>
  if (!hasRun) {
    return first ? (
      <EmptyState icon={MonitorPlay} title="The game cannot start yet" action={goToError}>
        Mend {counted(errors.length, 'error')} and it will appear here.
      </EmptyState>
    ) : (
      <EmptyState icon={Loader} title="Building the game">
        It will appear here in a moment.
      </EmptyState>
    )
  }
  return (
    <div className="panel">
      <TransportBar />
      <div className="preview">
        <Screen />
        <HeatOverview />
        <StartChooser />
        {first && (
          <Banner tone="error">
            <CircleX aria-hidden />
            <span className="ellipsis spacer" title={first.message}>
              <strong>Showing the last good build.</strong> {first.message}
            </span>
            {goToError}
          </Banner>
        )}
      </div>
      {hasOverlay && <OverlayLegend />}
    </div>
  )
}

/** While the game is paused, a click picks an entity and is no input. */
function pick({ clientX, clientY }: MouseEvent): void {
  if (usePlayback.getState().playing && usePlayback.getState().isLive) return
  const { left, top } = playhead.element.getBoundingClientRect()
  const { point, target } = playhead.player?.stage?.pick(clientX - left, clientY - top) ?? {}
  if (!useStart.getState().isChoosing) {
    usePlayback.setState({ entity: target?.startsWith('prop:') ? undefined : target })
  } else if (point) attempt(() => startAt(`vec(${point[0].toFixed(2)}, 0, ${point[1].toFixed(2)})`))
}

function Screen() {
  const holder = useRef<HTMLDivElement>(null)
  useEffect(() => {
    holder.current?.append(playhead.element)
    return () => playhead.element.remove()
  }, [])
  const steers = usePlayback(
    ({ playing, isLive, live }) => playing && isLive && live?.game.manifest.input !== undefined,
  )
  return (
    <div
      ref={holder}
      data-steers={steers}
      className="preview-screen"
      role="presentation"
      onClick={pick}
    />
  )
}

export function BuildStatus() {
  const hash = useBuild(({ good }) => good?.hash)
  if (hash === undefined) return null
  return (
    <span className="build-status" title="The hash of the last good build">
      <Package aria-hidden />
      <output aria-label="Bundle" aria-live="off">
        {hash}
      </output>
    </span>
  )
}
