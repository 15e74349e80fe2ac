import { colorIn, RAMPS } from '#engine/present/shading'
import { HEAT_CELL_M } from '#engine/run/heat'
import type { Sim } from '#engine/sim/sim'
import type { Chart, Square } from '#engine/surface/fields'
import { useEffect, useRef, type MouseEvent } from 'react'
import { HEAT_MAP, hotSpots, lookAt, useOverlay, type HeatMap } from '../../state/overlay'
import { playhead, useAtPlayhead } from '../../state/playback'

/** The longer side, in pixels of the canvas. */
const SIDE = 256
const SMALLEST_SPOT = 4

/** Dull, so that only the heat has colour. */
const INKS: Record<Square['sort'], string> = {
  ground: '#5d646b',
  prop: '#5d646b',
  obstacle: '#4a5157',
  cliff: '#363b41',
  wall: '#2b2f34',
  shallows: '#2c3d4f',
  deep: '#1b2836',
}

function paint(pen: CanvasRenderingContext2D, chart: Chart, heatMap: HeatMap, scene: string): void {
  const perM = SIDE / Math.max(chart.widthM, chart.depthM)
  const stepM = Math.max(1, Math.floor(1 / perM))
  pen.canvas.width = Math.round(chart.widthM * perM)
  pen.canvas.height = Math.round(chart.depthM * perM)
  const side = Math.ceil(stepM * perM)
  for (let z = 0; z < chart.depthM; z += stepM) {
    for (let x = 0; x < chart.widthM; x += stepM) {
      const square = chart.at(x + 0.5, z + 0.5)
      if (!square) continue
      pen.fillStyle = INKS[square.sort]
      pen.fillRect(Math.floor(x * perM), Math.floor(z * perM), side, side)
    }
  }
  const colorOf = colorIn(RAMPS.heat, heatMap.heat.fieldIn(scene))
  const spot = Math.max(SMALLEST_SPOT, HEAT_CELL_M * perM)
  for (const { x, z, count } of hotSpots(heatMap).toReversed()) {
    pen.fillStyle = `rgb(${colorOf(count)
      .map((part) => 255 * part)
      .join()})`
    pen.fillRect(x * perM - spot / 2, z * perM - spot / 2, spot, spot)
  }
}

const sceneOf = (sim: Sim) => (sim.surface().chart ? sim.scene.value : undefined)

function lookAtClick({ clientX, clientY, currentTarget }: MouseEvent): void {
  const { left, top, width, height } = currentTarget.getBoundingClientRect()
  const { widthM = 0, depthM = 0 } = playhead.sim?.surface().chart ?? {}
  playhead.pause()
  lookAt(((clientX - left) / width) * widthM, ((clientY - top) / height) * depthM)
}

/** The whole scene with the heat map on it, since the preview shows only a corner of that. */
export function HeatOverview() {
  const { shown, heatMap } = useOverlay()
  return shown === HEAT_MAP && heatMap ? <Overview heatMap={heatMap} /> : null
}

function Overview({ heatMap }: { heatMap: HeatMap }) {
  const canvas = useRef<HTMLCanvasElement>(null)
  const point = useOverlay((overlay) => overlay.lookAt?.point)
  const scene = useAtPlayhead(sceneOf)
  const { widthM = 1, depthM = 1 } = playhead.sim?.surface().chart ?? {}
  const seed = playhead.sim?.seed
  useEffect(() => {
    const [pen, chart] = [canvas.current?.getContext('2d'), playhead.sim?.surface().chart]
    if (pen && chart && scene !== undefined && seed !== undefined) paint(pen, chart, heatMap, scene)
  }, [heatMap, scene, seed])
  if (scene === undefined) return null
  return (
    <div className="heat-overview" title="The whole scene, north up. Click to look there.">
      <canvas ref={canvas} aria-label="Heat over the whole scene" onClick={lookAtClick} />
      {point && (
        <i style={{ left: `${(100 * point.x) / widthM}%`, top: `${(100 * point.z) / depthM}%` }} />
      )}
    </div>
  )
}
