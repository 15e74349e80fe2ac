import type { Site } from '#engine/base/diagnostic'
import type { DocumentOf } from '#engine/kit/define-document'
import type { stateMachine } from '#kits/brain_fsm/state-machine'
import { Graph, layout } from '@dagrejs/dagre'

export type Machine = DocumentOf<typeof stateMachine>

interface Point {
  readonly x: number
  readonly y: number
}

/** By its centre. */
export interface Box extends Point {
  readonly width: number
  readonly height: number
}

export interface Diagram {
  readonly width: number
  readonly height: number
  /** A state with others inside it has a frame round them all. Outer frames come first. */
  readonly frames: readonly (Box & { readonly id: string })[]
  readonly states: readonly (Box & { readonly id: string; readonly task?: string | undefined })[]
  readonly transitions: readonly {
    readonly site: Site
    readonly title: string
    readonly lines: readonly string[]
    readonly label: Point
    readonly points: readonly Point[]
  }[]
}

const LETTER_PX = { state: 7.4, label: 6.1 }
export const LINE_PX = 12
const MOST_LETTERS = 12
const MOST_LINES = 4

function conditionsOf({ on, when, afterSec }: Machine['transitions'][number]): string[] {
  const after = typeof afterSec === 'number' ? `${afterSec} s` : afterSec
  return Object.entries({ on, when, after }).flatMap(([word, held]) =>
    held === undefined ? [] : `${word} ${held}`,
  )
}

/** A condition as a few narrow lines, since their width is the graph's. Its title has all of it. */
function wrapped(condition: string): string[] {
  const lines: string[] = []
  for (const word of condition.replaceAll('self.', '').split(/(?<=[ .])/)) {
    const last = lines.at(-1)
    if (last !== undefined && (last + word).trimEnd().length <= MOST_LETTERS)
      lines[lines.length - 1] += word
    else lines.push(word.slice(0, MOST_LETTERS + 4))
  }
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), '…'] : lines
}

const longest = (lines: readonly string[]) => Math.max(0, ...lines.map(({ length }) => length))

/** Lays a machine out from the top down. Nodes go by position, so that no state's id is special. */
export function diagramOf({ id, initial, states, transitions }: Machine): Diagram {
  const graph = new Graph({ compound: true, multigraph: true })
  graph.setGraph({ nodesep: 14, edgesep: 6, ranksep: 20, marginx: 10, marginy: 10 })
  const positions = new Map(states.map((state, index) => [state.id, index]))
  const parents = new Set(states.map(({ parent }) => parent))
  const nodeOf = (state: string) => `state ${positions.get(state)}`
  const frameOf = (state: string) => `frame ${positions.get(state)}`

  for (const state of states.toSorted(
    (a, b) => Number(b.id === initial) - Number(a.id === initial),
  )) {
    const task = state.task?.task
    graph.setNode(nodeOf(state.id), {
      width: longest([state.id, task ?? '']) * LETTER_PX.state + 28,
      height: task ? 42 : 30,
    })
    if (parents.has(state.id)) graph.setNode(frameOf(state.id), {})
  }
  for (const { id: state, parent } of states) {
    // No edge can end on a frame, so a parent is also a node, inside its own.
    if (parents.has(state)) graph.setParent(nodeOf(state), frameOf(state))
    if (parent !== undefined)
      graph.setParent(parents.has(state) ? frameOf(state) : nodeOf(state), frameOf(parent))
  }
  const edges = transitions.map((transition, index) => {
    const conditions = conditionsOf(transition)
    const lines = conditions.flatMap(wrapped)
    const edge = { v: nodeOf(transition.from), w: nodeOf(transition.to), name: String(index) }
    graph.setEdge(edge, {
      width: longest(lines) * LETTER_PX.label,
      height: lines.length * LINE_PX,
      labelpos: 'c',
    })
    const title = [`${transition.from} to ${transition.to}`, ...conditions].join(', ')
    return { edge, lines, title, site: `${id}#transitions/${transition.id ?? index}` }
  })
  layout(graph)

  const boxOf = (node: string): Box => {
    const { x, y, width, height } = graph.node(node)
    return { x, y, width, height }
  }
  const frames = states
    .filter((state) => parents.has(state.id))
    .map((state) => ({ id: state.id, ...boxOf(frameOf(state.id)) }))
  return {
    width: graph.graph().width,
    height: graph.graph().height,
    frames: frames.sort((a, b) => b.width * b.height - a.width * a.height),
    states: states.map((state) => ({
      id: state.id,
      task: state.task?.task,
      ...boxOf(nodeOf(state.id)),
    })),
    transitions: edges.map(({ edge, ...rest }) => {
      const { x = 0, y = 0, points } = graph.edge(edge)
      return { ...rest, label: { x, y }, points }
    }),
  }
}

/** An SVG path from the first point to the last, that bends smoothly by the others. */
export function curveThrough(points: readonly Point[]): string {
  const bends = points.slice(1, -1).map((point, index) => {
    const next = points[index + 2] ?? point
    const end =
      index === points.length - 3 ? next : { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 }
    return `Q${point.x},${point.y} ${end.x},${end.y}`
  })
  return `M${points[0]?.x},${points[0]?.y} ${bends.join(' ')}`
}
