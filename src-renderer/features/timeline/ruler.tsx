import { useCallback, type KeyboardEvent } from 'react'
import { playhead, usePlayback, type Reel } from '../../state/playback'
import { stepToEvent } from './event-steps'
import { scrub, useWheel } from './gestures'
import type { Painter } from './paint/painter'
import { paintParting, paintRuler } from './paint/ruler'
import { useCanvas } from './use-canvas'
import { zoomBy, zoomOut } from './view'

export const tickHzOf = ({ run, source }: Reel): number =>
  source.games.get(run.bundle)?.tickHz ?? 60

function onKeyDown(event: KeyboardEvent, reel: Reel): void {
  const stride = event.shiftKey ? tickHzOf(reel) : 1
  const keys: Record<string, () => void> = {
    ArrowLeft: () => playhead.seek(playhead.step - stride),
    ArrowRight: () => playhead.seek(playhead.step + stride),
    PageUp: () => stepToEvent(-1),
    PageDown: () => stepToEvent(1),
    Home: () => playhead.seek(0),
    End: () => playhead.seek(reel.run.steps),
    ' ': () => (usePlayback.getState().playing ? playhead.pause() : playhead.play()),
    '+': () => zoomBy(2),
    '=': () => zoomBy(2),
    '-': () => zoomBy(0.5),
    '0': zoomOut,
  }
  const act = event.ctrlKey || event.metaKey ? undefined : keys[event.key]
  if (act) event.preventDefault()
  act?.()
}

function paintHandle({ pen, scale, inks }: Painter, heightPx: number): void {
  const x = Math.round(scale.x(playhead.step)) + 0.5
  pen.fillStyle = inks.playhead
  pen.beginPath()
  pen.moveTo(x - 5.5, heightPx - 13)
  pen.lineTo(x + 5.5, heightPx - 13)
  pen.lineTo(x + 5.5, heightPx - 6)
  pen.lineTo(x, heightPx + 1)
  pen.lineTo(x - 5.5, heightPx - 6)
  pen.fill()
}

/** The strip of times above the lanes. To the keyboard and a screen reader it is the playhead. */
export function Ruler({ reel }: { reel: Reel }) {
  const paint = useCallback(
    (painter: Painter, canvas: HTMLCanvasElement) => {
      paintRuler(painter, canvas.clientHeight, tickHzOf(reel), (step) => reel.index.tickAt(step))
      paintParting(painter, canvas.clientHeight, reel.source.comparison?.parting?.step)
      paintHandle(painter, canvas.clientHeight)
      canvas.ariaValueMax = String(reel.run.steps)
      canvas.ariaValueNow = String(playhead.step)
      canvas.ariaValueText = `Tick ${reel.index.tickAt(playhead.step)}`
    },
    [reel],
  )
  const ref = useCanvas(reel, paint)
  useWheel(ref, true)
  return (
    <canvas
      ref={ref}
      className="ruler"
      role="slider"
      aria-label="Playhead"
      aria-valuemin={0}
      aria-valuenow={0}
      title="Drag to any tick. The wheel zooms."
      tabIndex={0}
      data-first-stop
      onPointerDown={scrub}
      onPointerMove={scrub}
      onKeyDown={(event) => onKeyDown(event, reel)}
    />
  )
}
