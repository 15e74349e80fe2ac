import { onPlayhead, playhead, usePlayback, type Reel } from '../../state/playback'
import { Signal, type Dispose } from '../../state/signal'
import { THUMBNAIL_PX } from './paint/lanes'

const MOST_THUMBNAILS = 60
const SHARPNESS = 2
const QUIET_MS = 150

const taken = new WeakMap<Reel, Map<number, HTMLCanvasElement>>()
export const thumbnailTaken = new Signal()
export const thumbnailAt = (reel: Reel, step: number) => taken.get(reel)?.get(step)

/** The middle of the game's canvas, copied before the browser clears it. */
function copyOf(source: HTMLCanvasElement): HTMLCanvasElement {
  const copy = document.createElement('canvas')
  copy.width = THUMBNAIL_PX.width * SHARPNESS
  copy.height = THUMBNAIL_PX.height * SHARPNESS
  const zoom = 1.5 * Math.max(copy.width / source.width, copy.height / source.height)
  const [width, height] = [source.width * zoom, source.height * zoom]
  const pen = copy.getContext('2d')
  if (pen) pen.imageSmoothingQuality = 'high'
  pen?.drawImage(source, (copy.width - width) / 2, (copy.height - height) / 2, width, height)
  return copy
}

/** Borrows the preview's renderer for one shot, and has it back before the page is next painted. */
function takeNext(): void {
  const { reel, playing } = usePlayback.getState()
  const { player } = playhead
  const canvas = playhead.element.querySelector('canvas')
  if (!reel?.isRead || playing || !player || !canvas) return
  const pictures = taken.get(reel) ?? new Map<number, HTMLCanvasElement>()
  const { shots } = reel.index
  const steps = shots.list.slice(0, MOST_THUMBNAILS).map((_, position) => shots.stepAt(position))
  const step = steps.find((each) => !pictures.has(each))
  if (step === undefined) return
  player.show(reel.scrubber.seek(step))
  player.drawStill()
  taken.set(reel, pictures.set(step, copyOf(canvas)))
  playhead.seek(playhead.step)
  thumbnailTaken.emit()
}

/** Draws the shown run's shots, one at a time, whenever the playhead is at rest. */
export function takeThumbnails(): Dispose {
  let waiting: ReturnType<typeof setTimeout> | undefined
  const stop = onPlayhead(() => {
    clearTimeout(waiting)
    waiting = setTimeout(takeNext, QUIET_MS)
  })
  return () => {
    stop()
    clearTimeout(waiting)
  }
}
