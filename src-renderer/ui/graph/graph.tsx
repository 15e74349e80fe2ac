import type { Site } from '#engine/base/diagnostic'
import { Workflow } from 'lucide-react'
import { useMemo, type KeyboardEvent } from 'react'
import { EmptyState } from '../controls'
import { curveThrough, diagramOf, LINE_PX, type Box, type Chart } from './layout'
import './graph.css'

interface Props {
  readonly chart: Chart
  readonly name: string
  readonly caption: string
  /** Who is in each node now. Those nodes are lit. */
  readonly occupants: ReadonlyMap<string, readonly string[]>
  readonly reveal: (site: Site) => void
}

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

const leadingTo = (site: Site, reveal: Props['reveal']) => ({
  role: 'button',
  tabIndex: 0,
  onClick: () => reveal(site),
  onKeyDown: ({ key }: KeyboardEvent) => (key === 'Enter' || key === ' ') && reveal(site),
})

export function Graph(props: Props) {
  if (props.chart.nodes.length + props.chart.edges.length <= MOST_PARTS) return <Drawn {...props} />
  return (
    <EmptyState icon={Workflow} title="Too large to draw">
      It has over {MOST_PARTS} boxes and arrows. The Outline lists them.
    </EmptyState>
  )
}

function Drawn({ chart, name, caption, occupants, reveal }: Props) {
  const { initial } = chart
  const { width, height, frames, nodes, edges } = useMemo(() => diagramOf(chart), [chart])
  const parentOf = new Map(nodes.map(({ id, parent }) => [id, parent]))
  const around = new Set(occupants.keys())
  for (const id of around) around.add(parentOf.get(id) ?? id)

  return (
    <div className="graph">
      <p className="muted">{caption}</p>
      <svg
        role="group"
        aria-label={name}
        viewBox={`0 0 ${width} ${height}`}
        style={{ maxWidth: width, minWidth: width * LEAST_SCALE }}
      >
        <marker
          id="graph-arrow"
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
            className="graph-frame"
            data-live={around.has(frame.id)}
            rx={8}
            {...cornerOf(frame)}
          />
        ))}
        {edges.map(({ site, points }) => (
          <path key={site} className="graph-edge" d={curveThrough(points)} />
        ))}
        {nodes.map((node) => {
          const ids = occupants.get(node.id) ?? []
          const corner = cornerOf(node)
          const label = [
            node.id,
            node.id === initial && 'initial',
            ids.length > 0 && `${ids.length} in it`,
          ]
            .filter(Boolean)
            .join(', ')
          return (
            <g
              key={node.id}
              className="graph-node"
              aria-label={label}
              aria-current={ids.length > 0}
              data-initial={node.id === initial}
              {...leadingTo(node.site, reveal)}
            >
              <title>{[label, ...(node.details ?? []), ...ids.slice(0, 8)].join('\n')}</title>
              <rect rx={6} {...corner} />
              <text x={node.x} y={node.y + (node.under ? -6 : 0)}>
                {node.id}
              </text>
              <text className="graph-small" x={node.x} y={node.y + 9}>
                {node.under}
              </text>
              {ids.length > 0 && (
                <g
                  className="graph-count"
                  transform={`translate(${corner.x + corner.width} ${corner.y})`}
                >
                  <circle r={ids.length > 99 ? 12 : 8} />
                  <text>{ids.length > 999 ? '1k+' : ids.length}</text>
                </g>
              )}
            </g>
          )
        })}
        {edges.map(({ site, title, lines, label }) => (
          <g key={site} className="graph-condition" aria-label={title} {...leadingTo(site, reveal)}>
            <title>{title}</title>
            {lines.length === 0 && <circle cx={label.x} cy={label.y} r={8} />}
            {lines.map((line, index) => (
              <text
                key={index}
                className="graph-small"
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
