import { expect, test } from 'vitest'
import { diagramOf } from '../../ui/graph/layout'
import { chartOf } from './chart'

const holds = (outer, inner) =>
  Math.abs(inner.x - outer.x) + inner.width / 2 <= outer.width / 2 &&
  Math.abs(inner.y - outer.y) + inner.height / 2 <= outer.height / 2

test('nested states lie inside their frames, and every transition has a line', () => {
  const states = [
    { id: 'calm' },
    { id: 'deep', parent: 'calm' },
    { id: 'constructor', parent: 'deep' },
    { id: 'hunt' },
  ]
  const transitions = [
    { from: 'calm', to: 'hunt', on: 'alarm' },
    { from: 'calm', to: 'hunt', afterSec: 2 },
    { from: 'hunt', to: 'hunt', when: 'true', id: 'again' },
    { from: 'hunt', to: 'constructor' },
  ]
  const diagram = diagramOf(chartOf({ id: 'sm.a', initial: 'constructor', states, transitions }))
  const inside = diagram.frames.map((frame) =>
    diagram.nodes.filter((state) => holds(frame, state)).map(({ id }) => id),
  )
  expect(inside).toEqual([
    ['calm', 'deep', 'constructor'],
    ['deep', 'constructor'],
  ])
  expect(diagram.edges.map(({ site, lines }) => [site, ...lines])).toEqual([
    ['sm.a#transitions/0', 'on alarm'],
    ['sm.a#transitions/1', 'after 2 s'],
    ['sm.a#transitions/again', 'when true'],
    ['sm.a#transitions/3'],
  ])
  expect(
    diagram.edges.every(
      ({ points }) => points.length > 2 && points.every(({ x, y }) => Number.isFinite(x + y)),
    ),
  ).toBe(true)
})
