import { entryOf } from '../../base/records'

export interface Edge {
  readonly from: string
  readonly to: string
}

/** Each ring in a graph, as the edge that closes it and the names on it. No name is on two. */
export function ringsIn<E extends Edge>(edges: readonly E[]): { edge: E; names: string[] }[] {
  const leaving = new Map<string, E[]>()
  for (const edge of edges) entryOf(leaving, edge.from, () => []).push(edge)
  const rings: { edge: E; names: string[] }[] = []
  const onRing = new Set<string>()
  for (const start of leaving.keys()) {
    // The graph may be as long as an author likes, so the way down is a list, not the call stack.
    const trail = [start]
    const depths = new Map([[start, 0]])
    for (let here = trail.at(-1); here !== undefined; here = trail.at(-1)) {
      const edge = leaving.get(here)?.pop()
      const depth = edge && depths.get(edge.to)
      if (!edge) depths.delete(trail.pop() ?? '')
      else if (depth === undefined) depths.set(edge.to, trail.push(edge.to) - 1)
      else if (!onRing.has(edge.to) && !onRing.has(here)) {
        const names = [here, ...trail.slice(depth, -1)]
        for (const name of names) onRing.add(name)
        rings.push({ edge, names })
      }
    }
  }
  return rings
}
