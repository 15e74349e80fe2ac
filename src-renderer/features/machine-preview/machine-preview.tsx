import type { Site } from '#engine/base/diagnostic'
import type { Sim } from '#engine/sim/sim'
import { stateMachine } from '#kits/brain_fsm/state-machine'
import { Workflow } from 'lucide-react'
import { useCallback, useMemo, type KeyboardEvent } from 'react'
import type { DocumentPreviewProps } from '../../feature'
import { revealSite, useBuild } from '../../state/build'
import { useAtPlayhead, usePlayback } from '../../state/playback'
import { EmptyState } from '../../ui/controls'
import { curveThrough, diagramOf, LINE_PX, type Box, type Machine } from './layout'
import { occupantsOf } from './live'
import './machine-preview.css'

/** Past this, laying it out would hold up the window, and nobody could read it. */
const MOST_PARTS = 300

/** A graph is shrunk to fit the panel's width, and scrolls once that would be too small to read. */
const LEAST_SCALE = 0.65

const cornerOf = ({ x, y, width, height }: Box) => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
})

const leadingTo = (site: Site) => ({
  role: 'button',
  tabIndex: 0,
  onClick: () => revealSite(site),
  onKeyDown: ({ key }: KeyboardEvent) => (key === 'Enter' || key === ' ') && revealSite(site),
})

export function MachinePreview({ id }: DocumentPreviewProps) {
  const game = useBuild(({ good }) => good?.game)
  const machine = game?.find(stateMachine, id)
  if (!machine) return null
  if (machine.states.length + machine.transitions.length <= MOST_PARTS)
    return <MachineGraph machine={machine} />
  return (
    <EmptyState icon={Workflow} title="Too large to draw">
      It has over {MOST_PARTS} states and transitions. The Outline lists them.
    </EmptyState>
  )
}

function useOccupants(machine: string) {
  const read = useCallback((sim: Sim) => [...occupantsOf(sim, machine)], [machine])
  return useAtPlayhead(read) ?? []
}

function MachineGraph({ machine }: { machine: Machine }) {
  const { id, initial } = machine
  const { width, height, frames, states, transitions } = useMemo(
    () => diagramOf(machine),
    [machine],
  )
  const all = useOccupants(id)
  const picked = usePlayback(({ entity }) => entity)
  const pickedIn = all.find(([, ids]) => picked !== undefined && ids.includes(picked))?.[0]
  const occupants = new Map(pickedIn === undefined ? all : [[pickedIn, [picked]]])
  const count = all.reduce((sum, [, ids]) => sum + ids.length, 0)

  const parentOf = new Map(machine.states.map((state) => [state.id, state.parent]))
  const around = new Set(occupants.keys())
  for (const state of around) around.add(parentOf.get(state) ?? state)

  return (
    <div className="machine-preview">
      <p className="muted">
        {pickedIn !== undefined
          ? `${picked} is in the lit state.`
          : count > 0
            ? `${count} running it at the playhead. Pick one in the preview to follow it.`
            : 'Nothing is running it at the playhead.'}
      </p>
      <svg
        role="group"
        aria-label={`States of ${id}`}
        viewBox={`0 0 ${width} ${height}`}
        style={{ maxWidth: width, minWidth: width * LEAST_SCALE }}
      >
        <marker
          id="machine-arrow"
          viewBox="0 0 8 8"
          refX="8"
          refY="4"
          markerWidth="7"
          markerHeight="7"
          orient="auto"
        >
          <path d="M0,0 L8,4 L0,8 z" />
        </marker>
        {frames.map((frame) => (
          <rect
            key={frame.id}
            className="machine-frame"
            data-live={around.has(frame.id)}
            rx={8}
            {...cornerOf(frame)}
          />
        ))}
        {transitions.map(({ site, points }) => (
          <path key={site} className="machine-edge" d={curveThrough(points)} />
        ))}
        {states.map((state) => {
          const ids = occupants.get(state.id) ?? []
          const corner = cornerOf(state)
          const label = [
            state.id,
            state.id === initial && 'initial',
            ids.length > 0 && `${ids.length} in it`,
          ]
            .filter(Boolean)
            .join(', ')
          return (
            <g
              key={state.id}
              className="machine-state"
              aria-label={label}
              aria-current={ids.length > 0}
              data-initial={state.id === initial}
              {...leadingTo(`${id}#states/${state.id}/id`)}
            >
              <title>{[label, ...ids.slice(0, 8)].join('\n')}</title>
              <rect rx={6} {...corner} />
              <text x={state.x} y={state.y + (state.task ? -6 : 0)}>
                {state.id}
              </text>
              <text className="machine-small" x={state.x} y={state.y + 9}>
                {state.task}
              </text>
              {ids.length > 0 && (
                <g
                  className="machine-count"
                  transform={`translate(${corner.x + corner.width} ${corner.y})`}
                >
                  <circle r={ids.length > 99 ? 12 : 8} />
                  <text>{ids.length > 999 ? '1k+' : ids.length}</text>
                </g>
              )}
            </g>
          )
        })}
        {transitions.map(({ site, title, lines, label }) => (
          <g key={site} className="machine-condition" aria-label={title} {...leadingTo(site)}>
            <title>{title}</title>
            {lines.length === 0 && <circle cx={label.x} cy={label.y} r={8} />}
            {lines.map((line, index) => (
              <text
                key={index}
                className="machine-small"
                x={label.x}
                y={label.y + (index - (lines.length - 1) / 2) * LINE_PX}
              >
                {line}
              </text>
            ))}
          </g>
        ))}
      </svg>
    </div>
  )
}
