import { useEffect, useRef } from 'react'
import type { PictureSize, Pixels } from '#engine/media/pixels'
import './media-preview.css'

interface PixelCanvasProps extends PictureSize {
  readonly label: string
  /** Pictures that do not overlap, each with the place of its top left. */
  readonly pieces: readonly (readonly [pixels: Pixels, x: number, y: number])[]
  readonly shownWidth?: number
}

export function PixelCanvas({ label, width, height, pieces, shownWidth }: PixelCanvasProps) {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    const context = canvas.current?.getContext('2d')
    context?.clearRect(0, 0, width, height)
    for (const [pixels, x, y] of pieces) {
      context?.putImageData(new ImageData(new Uint8ClampedArray(pixels.rgba), pixels.width), x, y)
    }
  }, [pieces, width, height])
  return (
    <canvas
      ref={canvas}
      className="chequered crisp"
      role="img"
      aria-label={label}
      width={width}
      height={height}
      style={{ width: shownWidth }}
    />
  )
}
