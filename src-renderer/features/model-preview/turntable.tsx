import { useEffect, useRef, useState, type KeyboardEvent, type PointerEvent } from 'react'
import { Easel } from '#engine/present/easel'
import type { Look } from '#engine/present/look'
import { turntableSketch, type Turn } from '#engine/present/turntable'
import type { Size } from '#engine/present/view'
import { views } from '#kits/views'

interface TurntableProps {
  readonly look: Look
  readonly turn: Turn
  readonly isMoving: boolean
  readonly onTurn: (byDeg: number) => void
}

const KEY_TURNS_DEG: Readonly<Record<string, number>> = { ArrowLeft: 15, ArrowRight: -15 }

/** Draws once for each change, and never while it is out of sight. */
export function Turntable({ look, turn, isMoving, onTurn }: TurntableProps) {
  const frame = useRef<HTMLDivElement>(null)
  const easel = useRef<Easel>(undefined)
  const [size, setSize] = useState<Size>()

  useEffect(() => {
    const holder = frame.current
    if (!holder) return undefined
    // A canvas whose context has been given back cannot get another, so each easel has its own.
    const canvas = holder.appendChild(document.createElement('canvas'))
    const made = (easel.current = new Easel(canvas, views))
    const sizes = new ResizeObserver(() =>
      setSize({
        width: holder.clientWidth,
        height: holder.clientHeight,
        pixelRatio: devicePixelRatio,
      }),
    )
    sizes.observe(holder)
    return () => {
      sizes.disconnect()
      made.dispose()
      holder.replaceChildren()
    }
  }, [])

  useEffect(() => {
    if (!easel.current || !size?.width || !size.height) return
    easel.current.size = size
    const sketch = turntableSketch(look, turn, size.width / size.height)
    easel.current.paint(sketch, isMoving ? 'moving' : 'still')
  }, [look, turn, isMoving, size])

  const onKeyDown = (event: KeyboardEvent) => {
    const byDeg = KEY_TURNS_DEG[event.key]
    if (byDeg === undefined) return
    event.preventDefault()
    onTurn(byDeg)
  }
  const onPointerMove = ({ currentTarget, pointerId, movementX }: PointerEvent) => {
    if (currentTarget.hasPointerCapture(pointerId)) onTurn(-movementX)
  }
  return (
    <div
      ref={frame}
      className="turntable"
      role="slider"
      tabIndex={0}
      aria-label={`Turn ${turn.model}`}
      aria-valuemin={0}
      aria-valuemax={360}
      aria-valuenow={Math.round(turn.angleDeg)}
      onKeyDown={onKeyDown}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={onPointerMove}
    />
  )
}
