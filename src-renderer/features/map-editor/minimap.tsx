import { style } from '#engine/kit/documents/look'
import { rgbOf, type Rgb } from '#engine/mesh/rgb'
import { times } from '#engine/mesh/affine'
import type { Meaning, TileMap } from '#kits/maps/map'
import { heightOf, sizeOf } from '#kits/maps/rows'
import { useEffect, useRef, type PointerEvent } from 'react'
import type { Board } from './board'
import type { OpenMap } from './state'

const PIXELS = 512

function colorOf({ ground, prop, water, wall }: Meaning, { biome, scenery }: OpenMap): Rgb {
  const palette = scenery.find(style, scenery.manifest.style)?.palette ?? []
  const slots =
    water > 0
      ? biome.water.palette
      : (biome.grounds.find(({ id }) => id === ground) ?? biome.grounds[0])?.look?.palette
  const slot = slots?.[water > 1 ? 1 : 0] ?? slots?.[0]
  const color = rgbOf(
    palette.find((each) => each.slot === slot)?.color ?? (water > 0 ? '#4f8fb8' : '#8c8f80'),
  )
  return times(color, wall > 0 ? 0.5 : prop === undefined ? 0.9 : 0.62)
}

/** A pixel for each tile. */
function chartOf(map: TileMap, open: OpenMap): HTMLCanvasElement {
  const { width, depth } = sizeOf(map)
  const colors = new Map(
    Object.entries(map.legend).map(([key, meaning]) => [key, colorOf(meaning, open)]),
  )
  const image = new ImageData(width, depth)
  map.tiles.forEach((characters, row) => {
    for (let column = 0, at = 4 * row * width; column < width; column++, at += 4) {
      const color = colors.get(characters.charAt(column))
      if (!color) continue
      const light = 255 * (1 + 0.04 * heightOf(map.heights[row]?.[column]))
      for (const part of [0, 1, 2] as const) image.data[at + part] = light * color[part]
      image.data[at + 3] = 255
    }
  })
  const chart = Object.assign(document.createElement('canvas'), { width, height: depth })
  chart.getContext('2d')?.putImageData(image, 0, 0)
  return chart
}

/** The whole Map, with the part that is in view. A click goes there. */
export function Minimap({ board, open }: { board: Board; open: OpenMap }) {
  const canvas = useRef<HTMLCanvasElement>(null)
  const { width, depth } = sizeOf(open.map)
  const scale = PIXELS / Math.max(width, depth)
  useEffect(() => {
    const pen = canvas.current?.getContext('2d')
    if (!pen) return undefined
    const chart = chartOf(open.map, open)
    const draw = () => {
      pen.clearRect(0, 0, PIXELS, PIXELS)
      pen.beginPath()
      pen.imageSmoothingEnabled = false
      pen.drawImage(chart, 0, 0, pen.canvas.width, pen.canvas.height)
      for (const { x, z } of board.vantage.corners()) pen.lineTo(x * scale, z * scale)
      pen.closePath()
      Object.assign(pen, { strokeStyle: '#ffffff', lineWidth: 4 }).stroke()
    }
    draw()
    return board.drawn.on(draw)
  }, [board, open, scale])

  function goThere({ currentTarget, clientX, clientY, buttons }: PointerEvent): void {
    if (buttons !== 1) return
    const box = currentTarget.getBoundingClientRect()
    board.vantage.lookAt({
      x: ((clientX - box.left) / box.width) * width,
      z: ((clientY - box.top) / box.height) * depth,
    })
    board.redraw()
  }
  return (
    <canvas
      ref={canvas}
      className="map-minimap"
      aria-hidden
      width={Math.ceil(width * scale)}
      height={Math.ceil(depth * scale)}
      onPointerDown={goThere}
      onPointerMove={goThere}
    />
  )
}
