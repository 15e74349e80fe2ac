import type { Site } from '#engine/base/diagnostic'
import { Graph, layout } from '@dagrejs/dagre'

/** A document as boxes and arrows, each of which leads to its place in the text. */
export interface Chart {
  readonly initial: string
  readonly nodes: readonly ChartNode[]
  readonly edges: readonly ChartEdge[]
}

interface ChartNode {
  readonly id: string
  readonly site: Site
  readonly parent?: string | undefined
  /** Small words under its id. */
  readonly under?: string | undefined
  /** What its tooltip adds. */
  readonly details?: readonly string[]
}

export interface ChartEdge {
  readonly from: string
  readonly to: string
  readonly site: Site
  readonly conditions: readonly string[]
}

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
  /** A node with others inside it has a frame round them all. Outer frames come first. */
  readonly frames: readonly (Box & { readonly id: string })[]
  readonly nodes: readonly (Box & ChartNode)[]
  readonly edges: readonly {
    readonly site: Site
    readonly title: string
    readonly lines: readonly string[]
    readonly label: Point
    readonly points: readonly Point[]
  }[]
}

const LETTER_PX = { id: 7.4, label: 6.1 }
export const LINE_PX = 12
const MOST_LETTERS = 12
const MOST_LINES = 4

/** A condition as a few narrow lines, since their width is the graph's. Its title has all of it. */
function wrapped(condition: string): string[] {
  const lines: string[] = []
  for (const word of condition.replaceAll('self.', '').split(/(?<=[ (])|(?<=\.)(?!\d)/)) {
    const last = lines.at(-1)
    if (last !== undefined && (last + word).trimEnd().length <= MOST_LETTERS)
      lines[lines.length - 1] += word
    else lines.push(word.slice(0, MOST_LETTERS + 4))
  }
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), '…'] : lines
}

const longest = (lines: readonly string[]) => Math.max(0, ...lines.map(({ length }) => length))

/** Lays a chart out from the top down. Nodes go by position, so that no id is special. */
export function diagramOf({ initial, nodes, edges }: Chart): Diagram {
  const graph = new Graph({ compound: true, multigraph: true })
  graph.setGraph({ nodesep: 14, edgesep: 6, ranksep: 20, marginx: 10, marginy: 10 })
  const positions = new Map(nodes.map(({ id }, index) => [id, index]))
  const parents = new Set(nodes.map(({ parent }) => parent))
  const nodeOf = (id: string) => `node ${positions.get(id)}`
  const frameOf = (id: string) => `frame ${positions.get(id)}`

  const initialFirst = nodes.toSorted((a, b) => Number(b.id === initial) - Number(a.id === initial))
  for (const { id, under = '' } of initialFirst) {
    graph.setNode(nodeOf(id), {
      width: Math.max(id.length * LETTER_PX.id, under.length * LETTER_PX.label) + 28,
      height: under ? 42 : 30,
    })
    if (parents.has(id)) graph.setNode(frameOf(id), {})
  }
  for (const { id, parent } of nodes) {
    // No edge can end on a frame, so a parent is also a node, inside its own.
    if (parents.has(id)) graph.setParent(nodeOf(id), frameOf(id))
    if (parent !== undefined)
      graph.setParent(parents.has(id) ? frameOf(id) : nodeOf(id), frameOf(parent))
  }
  const labelled = edges.map(({ from, to, site, conditions }, index) => {
    const lines = conditions.flatMap(wrapped)
    const edge = { v: nodeOf(from), w: nodeOf(to), name: String(index) }
    graph.setEdge(edge, {
      width: longest(lines) * LETTER_PX.label,
      height: lines.length * LINE_PX,
      labelpos: 'c',
    })
    return { edge, lines, site, title: [`${from} to ${to}`, ...conditions].join(', ') }
  })
  layout(graph)

  const boxOf = (node: string): Box => {
    const { x, y, width, height } = graph.node(node)
    return { x, y, width, height }
  }
  const frames = nodes
    .filter(({ id }) => parents.has(id))
    .map(({ id }) => ({ id, ...boxOf(frameOf(id)) }))
  return {
    width: graph.graph().width,
    height: graph.graph().height,
    frames: frames.sort((a, b) => b.width * b.height - a.width * a.height),
    nodes: nodes.map((node) => ({ ...node, ...boxOf(nodeOf(node.id)) })),
    edges: labelled.map(({ edge, ...rest }) => {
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
