import { useEffect, useRef, type PointerEvent } from 'react'
import { columnOf, NO_TILE, rowOf, tileAt } from '#kits/world_tiles/terrain'
import { counted } from '../../ui/plural'
import type { Chart, Charted } from './chart'
import { describeTile, paint, type Palette } from './paint'

interface WorldMapProps {
  readonly charted: Charted
  readonly palette: Palette
  readonly showsChange: boolean
  readonly onPoint: (words: string) => void
}

/** So many would hide the map, and slow the page. */
const MOST_SPAWNS_SHOWN = 300

const placed = (chart: Chart, tile: number) => ({
  left: `${((columnOf(chart, tile) + 0.5) / chart.width) * 100}%`,
  top: `${((rowOf(chart, tile) + 0.5) / chart.depth) * 100}%`,
})

export function WorldMap({ charted, palette, showsChange, onPoint }: WorldMapProps) {
  const { seed, chart, before, tries, failure } = charted
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    if (!chart) return
    const pixels = paint(chart, palette, showsChange ? before : undefined)
    canvas.current?.getContext('2d')?.putImageData(new ImageData(pixels, chart.width), 0, 0)
  }, [chart, before, palette, showsChange])

  function point({ currentTarget, clientX, clientY }: PointerEvent): void {
    if (!chart) return
    const { left, top, width } = currentTarget.getBoundingClientRect()
    const tilesAPixel = chart.width / width
    const tile = tileAt(chart, (clientX - left) * tilesAPixel, (clientY - top) * tilesAPixel)
    onPoint(tile === NO_TILE ? '' : describeTile(chart, tile))
  }

  const facts = [
    `Seed ${seed}`,
    chart && counted(chart.propCount, 'prop'),
    tries > 1 && !failure && `made at try ${tries}`,
  ]
  return (
    <figure className="world-map">
      {chart && (
        <div onPointerMove={point} onPointerLeave={() => onPoint('')}>
          <canvas
            ref={canvas}
            width={chart.width}
            height={chart.depth}
            role="img"
            aria-label={`Map of seed ${seed}`}
          />
          {chart.spawns.slice(0, MOST_SPAWNS_SHOWN).map(({ tile }, index) => (
            <i key={index} className="world-spawn" style={placed(chart, tile)} />
          ))}
          {[...chart.places].map(([name, tile]) => (
            <span key={name} className="world-place" style={placed(chart, tile)}>
              {name}
            </span>
          ))}
        </div>
      )}
      <figcaption className={failure ? 'tone-error' : 'muted'}>
        {failure ?? facts.filter(Boolean).join(', ')}
      </figcaption>
    </figure>
  )
}
