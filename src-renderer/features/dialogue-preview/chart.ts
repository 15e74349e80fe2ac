import type { DocumentOf } from '#engine/kit/define-document'
import type { dialogue, WrittenNode } from '#kits/dialogue/dialogue'
import type { Chart, ChartEdge } from '../../ui/graph/layout'

/** No node can have this id. */
const END = '(end)'
const MOST_LETTERS = 16

const opening = (line: string | undefined) =>
  line && line.length > MOST_LETTERS ? `${line.slice(0, MOST_LETTERS - 1).trimEnd()}…` : line

/** A node that only ends has no arrow for it, or every leaf would drag one across the graph. */
function edgesFrom({ id: from, choices, branches, to }: WrittenNode, site: string): ChartEdge[] {
  const chosen = choices.map((choice) => ({
    from,
    to: choice.to ?? END,
    site: `${site}/choices/${choice.id}`,
    conditions: [`“${choice.text}”`, ...(choice.when === true ? [] : [`when ${choice.when}`])],
  }))
  const taken = branches.map((branch, index) => ({
    from,
    to: branch.to,
    site: `${site}/branches/${index}`,
    conditions: [`when ${branch.when}`],
  }))
  const conditions = chosen.length + taken.length > 0 ? ['else'] : []
  return [
    ...chosen,
    ...taken,
    ...(to === undefined ? [] : [{ from, to, site: `${site}/to`, conditions }]),
  ]
}

export function chartOf({ id, start, nodes }: DocumentOf<typeof dialogue>): Chart {
  const edges = nodes.flatMap((node) => edgesFrom(node, `${id}#nodes/${node.id}`))
  const boxes = nodes.map((node) => ({
    id: node.id,
    site: `${id}#nodes/${node.id}/id`,
    under: opening(node.lines[0]),
    details: node.lines,
  }))
  const end = edges.some(({ to }) => to === END) ? [{ id: END, site: `${id}#id` }] : []
  return { initial: start, nodes: [...boxes, ...end], edges }
}
