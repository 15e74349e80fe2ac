import { useEffect, type PointerEvent, type RefObject } from 'react'
import { clamp } from '#engine/base/maths'
import { playhead } from '../../state/playback'
import { scaleOf } from './use-canvas'
import { spanInView, useTimeline, wholeRun, zoomBy } from './view'
import { panned } from './viewport'

const WHEEL_PX_TO_DOUBLE = 200

export const xOf = ({ clientX }: { clientX: number }, element: Element): number =>
  clientX - element.getBoundingClientRect().left

/** Has the playhead follow the pointer for as long as its button is held. */
export function scrub(event: PointerEvent<HTMLElement>): void {
  const { currentTarget: element, type, button, pointerId } = event
  if (type === 'pointerdown' && button === 0) element.setPointerCapture(pointerId)
  if (!element.hasPointerCapture(pointerId)) return
  const x = clamp(xOf(event, element), 0, element.clientWidth)
  playhead.seek(scaleOf(element).step(x))
}

/** The wheel zooms with Control or a pinch, and pans sideways. Over the ruler it always zooms. */
export function useWheel(ref: RefObject<HTMLElement | null>, alwaysZooms = false): void {
  useEffect(() => {
    const element = ref.current
    if (!element) return undefined
    const onWheel = (event: WheelEvent) => {
      const { deltaX, deltaY, shiftKey, ctrlKey, metaKey } = event
      const scale = scaleOf(element)
      if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) {
        const steps = (deltaX || deltaY) * scale.stepsPerPx
        const zoom = useTimeline.getState().zoom && panned(spanInView(), wholeRun(), steps)
        useTimeline.setState({ zoom })
      } else if (ctrlKey || metaKey || alwaysZooms) {
        zoomBy(2 ** (-deltaY / WHEEL_PX_TO_DOUBLE), scale.step(xOf(event, element)))
      } else return
      event.preventDefault()
    }
    // React's own wheel listener is passive, and so could not keep the page from zooming.
    element.addEventListener('wheel', onWheel, { passive: false })
    return () => element.removeEventListener('wheel', onWheel)
  }, [ref, alwaysZooms])
}
