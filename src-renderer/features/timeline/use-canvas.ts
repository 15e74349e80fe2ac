import { useEffect, useRef, type RefObject } from 'react'
import { playhead, usePlayback, type Reel } from '../../state/playback'
import { disposeAll } from '../../state/signal'
import { useTheme } from '../../state/theme'
import { readInks } from './paint/inks'
import type { Painter } from './paint/painter'
import { thumbnailAt, thumbnailTaken } from './thumbnails'
import { spanInView, useTimeline } from './view'
import { Scale } from './viewport'

export const scaleOf = (canvas: Element): Scale => new Scale(spanInView(), canvas.clientWidth)

/** A canvas that is painted, at most once a frame, whenever anything that it may show has changed. */
export function useCanvas(
  reel: Reel,
  paint: (painter: Painter, canvas: HTMLCanvasElement) => void,
): RefObject<HTMLCanvasElement | null> {
  const ref = useRef<HTMLCanvasElement>(null)
  const { theme } = useTheme()
  useEffect(() => {
    const canvas = ref.current
    const pen = canvas?.getContext('2d')
    if (!canvas || !pen) return undefined
    const inks = readInks()
    let frame: number | undefined

    const draw = () => {
      frame = undefined
      const { clientWidth, clientHeight } = canvas
      if (clientWidth === 0) return
      const [width, height] = [clientWidth, clientHeight].map((px) =>
        Math.round(px * devicePixelRatio),
      )
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height })
      pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0)
      pen.clearRect(0, 0, clientWidth, clientHeight)
      pen.font = inks.font
      pen.textBaseline = 'middle'
      const thumbnail = (step: number) => thumbnailAt(reel, step)
      const kindOf = (event: number) => reel.index.eventAt(event).id
      const { steps } = reel.index
      paint({ pen, inks, scale: scaleOf(canvas), steps, kindOf, thumbnail }, canvas)
    }
    const drawSoon = () => void (frame ??= requestAnimationFrame(draw))
    const sizes = new ResizeObserver(draw)
    const scroller = canvas.closest('.lanes')
    sizes.observe(canvas)
    scroller?.addEventListener('scroll', draw)
    return disposeAll(
      playhead.moved.on(drawSoon),
      thumbnailTaken.on(drawSoon),
      useTimeline.subscribe(drawSoon),
      usePlayback.subscribe(drawSoon),
      () => sizes.disconnect(),
      () => scroller?.removeEventListener('scroll', draw),
      () => frame !== undefined && cancelAnimationFrame(frame),
    )
  }, [reel, paint, theme])
  return ref
}
