import type { Triangle } from '#engine/mesh/figure'
import { stray } from '#engine/mesh/scatter'
import { moved } from './solids'

/** Moves each corner by where it is, so that facets that met still meet. */
export const roughen = (triangles: readonly Triangle[], byM: number, salt: number): Triangle[] =>
  moved(triangles, ([x, y, z]) => {
    const across = Math.round(x * 1000) + Math.imul(Math.round(z * 1000), 7919)
    const off = (axis: number) => byM * stray(across, Math.round(y * 1000), salt * 3 + axis)
    return [x + off(0), y + off(1), z + off(2)]
  })
