import { Orientation, type SerializedDockview } from 'dockview-react'
import type { Area, Panel } from '../../feature'

/** The panel in the middle, which holds the dock of open files. */
export const EDITORS = 'editors'

type Node = SerializedDockview['grid']['root']

const branch = (size: number, children: (Node | undefined)[]): Node => ({
  type: 'branch',
  size,
  data: children.filter((child) => child !== undefined),
})

/** The pack tree, the editors and the preview side by side, over a strip for time and tests. */
export function firstLayout(
  panels: readonly Panel[],
  width: number,
  height: number,
): SerializedDockview {
  function leaf(area: Area, size: number): Node | undefined {
    const views = panels.filter((panel) => panel.area === area).map(({ id }) => id)
    if (views.length === 0) return undefined
    return { type: 'leaf', size, data: { id: area, views, activeView: views[0] } }
  }
  const left = Math.min(230, width * 0.17)
  const right = (width - left) * 0.52
  const bottom = height * 0.38
  const editors: Node = {
    type: 'leaf',
    size: width - left - right,
    data: { id: EDITORS, views: [EDITORS], hideHeader: true, locked: true },
  }
  const above = [leaf('left', left), editors, leaf('right', right)]
  const below = [leaf('bottom', width * 0.72), leaf('bottom-right', width * 0.28)]
  const entries = [{ id: EDITORS, title: 'Editors' }, ...panels].map(({ id, title }) => [
    id,
    { id, title, contentComponent: id },
  ])
  return {
    grid: {
      root: branch(width, [branch(height - bottom, above), branch(bottom, below)]),
      orientation: Orientation.VERTICAL,
      width,
      height,
    },
    panels: Object.fromEntries(entries),
    activeGroup: EDITORS,
  }
}
