import { sortedBy } from '../base/order'
import type { Frame } from './frame'
import type { Lens } from './lens'
import type { Lamp } from './sketch'

/** The lights that reach into the picture, nearest first, as many as the budget allows. */
export function lampsIn(frame: Frame, lens: Lens, budget: number): Lamp[] {
  const { lights, rows } = frame.surface
  const near = lights.filter(({ pos, radiusM }) => lens.shows(pos.x, pos.y, pos.z, radiusM))
  const [x, , z] = lens.centre
  const chosen = sortedBy(near, ({ pos }) => Math.hypot(pos.x - x, pos.z - z)).slice(0, budget)
  return chosen.map(({ pos, radiusM, tone, row }) => {
    if (row === undefined) return { ...pos, radiusM, tone }
    const body = frame.place(row)
    const carried = (axis: 'x' | 'y' | 'z') => body[axis] + pos[axis] - (rows[axis][row] ?? 0)
    const y = Math.max(carried('y'), body.y + 0.6)
    return { x: carried('x'), y, z: carried('z'), radiusM, tone }
  })
}
