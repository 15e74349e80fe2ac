import { grouped } from '#engine/base/limits'
import { HEAT_CELL_M } from '#engine/run/heat'
import type { Ground } from '#engine/sim/input-frame'
import type { Sim } from '#engine/sim/sim'
import { Flame, LocateFixed, MoveRight } from 'lucide-react'
import { useCallback, useEffect, useState } from 'react'
import {
  HEAT_MAP,
  hotSpots,
  lookAt,
  overlayField,
  showOverlay,
  useOverlay,
  type HeatMap,
} from '../../state/overlay'
import { playhead, useAtPlayhead } from '../../state/playback'
import { IconButton, Select } from '../../ui/controls'
import { counted } from '../../ui/plural'
import './overlay.css'
import { rampOf } from './shade'

const COMPASS = [
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
  'north',
  'north-east',
]

function OverlayChoice() {
  const { shown, heatMap } = useOverlay()
  return (
    <Select label="Overlay" value={shown} onChange={({ target }) => showOverlay(target.value)}>
      {Array.from(playhead.sim?.game.vocabulary.fields ?? [], ([id, { name }]) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
      {heatMap && <option value={HEAT_MAP}>Heat map</option>}
    </Select>
  )
}

/** The ground under the pointer, while that is over the game. */
function usePointed(): Ground | undefined {
  const [pointed, setPointed] = useState<Ground>()
  useEffect(() => {
    const { element } = playhead
    const stop = new AbortController()
    const { signal } = stop
    const follow = ({ clientX, clientY }: PointerEvent) => {
      const { left, top } = element.getBoundingClientRect()
      setPointed(playhead.player?.stage?.pick(clientX - left, clientY - top)?.point)
    }
    element.addEventListener('pointermove', follow, { signal })
    element.addEventListener('pointerleave', () => setPointed(undefined), { signal })
    return () => stop.abort()
  }, [])
  return pointed
}

function inWords(value: number | Ground | undefined, unit = ''): string {
  if (value === undefined) return 'none'
  if (typeof value === 'number')
    return `${Number.isInteger(value) ? grouped(value) : Number(value.toFixed(2))} ${unit}`.trim()
  return COMPASS[Math.round(Math.atan2(value[1], value[0]) / (Math.PI / 4)) & 7] ?? ''
}

function heatWords({ event, heat, runs, worlds }: HeatMap, scene: string) {
  const sum = (cells: typeof heat.cells) => cells.reduce((total, { count }) => total + count, 0)
  const [all, elsewhere] = [sum(heat.cells), sum(heat.cells.filter((cell) => cell.scene !== scene))]
  const description = [
    all === 0
      ? `${event} did not happen in ${counted(runs, 'run')}.`
      : `${event}: ${counted(all, 'time')} in ${counted(runs, 'run')}, by squares of ${HEAT_CELL_M} m.`,
    elsewhere > 0 && `${grouped(elsewhere)} in other scenes.`,
    all > 0 &&
      worlds > 1 &&
      `Their seeds made ${grouped(worlds)} worlds, so the ground shown is not theirs.`,
  ]
  return { unit: '', description: description.filter(Boolean).join(' ') }
}

/** What the overlay's colours or arrows mean, and its value under the pointer. */
export function OverlayLegend() {
  const { shown, heatMap, lookAt: looking } = useOverlay()
  const pointed = usePointed()
  const legend = useAtPlayhead(
    useCallback(
      (sim: Sim) => {
        const field = overlayField(sim.surface())
        const words =
          shown === HEAT_MAP && heatMap
            ? heatWords(heatMap, sim.scene.value)
            : sim.game.vocabulary.fields.get(shown)
        if (!field || !words) return undefined
        const ends = field.type === 'scalar' ? ([field.min, field.max] as const) : undefined
        return { ...words, ends, value: pointed && field.at(...pointed) }
      },
      [shown, heatMap, pointed],
    ),
  )
  if (!legend) return null
  const { unit, description, ends, value } = legend
  return (
    <section className="overlay-legend" aria-label="Legend">
      <OverlayChoice />
      {ends ? (
        <span className="overlay-scale">
          {inWords(ends[0], unit)}
          <i style={{ background: `linear-gradient(to right, ${rampOf(shown).join()})` }} />
          {inWords(ends[1], unit)}
        </span>
      ) : (
        <MoveRight aria-hidden />
      )}
      <output className="ellipsis spacer" aria-label="Under the pointer" aria-live="off">
        {pointed && (
          <>
            {inWords(value, unit)}{' '}
            <span className="muted">
              at {pointed.map((metres) => metres.toFixed(1)).join(', ')}
            </span>
          </>
        )}
      </output>
      {shown === HEAT_MAP && heatMap && <NextHotSpot heatMap={heatMap} />}
      {looking && (
        <IconButton
          icon={LocateFixed}
          label="Back to the Game's Camera"
          onClick={() => showOverlay(shown)}
        />
      )}
      <p className="muted">{description.replaceAll('`', '')}</p>
    </section>
  )
}

function NextHotSpot({ heatMap }: { heatMap: HeatMap }) {
  const spots = hotSpots(heatMap)
  function next() {
    const { x, z } = useOverlay.getState().lookAt?.point ?? {}
    const spot = spots[spots.findIndex((one) => one.x === x && one.z === z) + 1] ?? spots[0]
    playhead.pause()
    if (spot) lookAt(spot.x, spot.z)
  }
  return (
    <IconButton
      icon={Flame}
      label="Look at the Next Busiest Square"
      disabled={spots.length === 0}
      onClick={next}
    />
  )
}
