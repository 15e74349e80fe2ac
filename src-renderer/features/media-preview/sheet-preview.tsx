import { spriteSheet } from '#engine/kit/documents/media'
import { WAYS, type SheetFrame } from '#engine/media/sheet'
import type { DocumentPreviewProps } from '../../feature'
import { useLoaded } from '../../state/media'
import { PixelCanvas } from './pixel-canvas'

const SHOWN_HEIGHT_PX = 64

/** Frames side by side, with their feet in line as they are in the game. */
function Strip({ label, frames }: { label: string; frames: readonly SheetFrame[] }) {
  const most = (reach: (frame: SheetFrame) => number) => Math.ceil(Math.max(...frames.map(reach)))
  const [left, above] = [most(({ feetX }) => feetX), most(({ feetY }) => feetY)]
  const step = left + most(({ pixels, feetX }) => pixels.width - feetX)
  const height = above + most(({ pixels, feetY }) => pixels.height - feetY)
  const width = step * frames.length
  return (
    <PixelCanvas
      {...{ label, width, height }}
      shownWidth={width * Math.max(1, Math.floor(SHOWN_HEIGHT_PX / height))}
      pieces={frames.map(({ pixels, feetX, feetY }, at) => [
        pixels,
        at * step + left - feetX,
        above - feetY,
      ])}
    />
  )
}

/** Each pose in each way, as it was cut, so that a wrong guess shows at once. */
export function SheetPreview({ id }: DocumentPreviewProps) {
  const [, sheet] = useLoaded('SpriteSheet', (game) => game.find(spriteSheet, id))
  return (
    <div className="sheet-preview">
      {[...(sheet?.poses ?? [])].flatMap(([pose, ways]) =>
        ways.map((frames, at) => {
          const label = `${pose} ${WAYS[(at * WAYS.length) / ways.length]}`
          return (
            <figure key={label}>
              <Strip label={label} frames={frames} />
              <figcaption className="mono muted">{label}</figcaption>
            </figure>
          )
        }),
      )}
    </div>
  )
}
