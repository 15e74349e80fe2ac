import { vec3, type Vec3 } from '../base/vec3'
import type { Extent } from './fields'
import type { Rows, Surface } from './surface'

export const placeOfRow = ({ x, y, z }: Rows, row: number): Vec3 =>
  vec3(x[row] ?? 0, y[row] ?? 0, z[row] ?? 0)

/** The rows that hold an entity of this scene. */
export const rowsInUse = ({ count, generation }: Rows): number[] =>
  Array.from({ length: count }, (_, row) => row).filter((row) => generation[row])

/** What the camera frames. With nothing to follow, that is the middle of the scene. */
export function framedPoint({ camera, rows, chart }: Surface): Vec3 {
  if (camera.point) return camera.point
  if (rows.generation[camera.targetRow]) return placeOfRow(rows, camera.targetRow)
  return vec3((chart?.widthM ?? 0) / 2, 0, (chart?.depthM ?? 0) / 2)
}

/** So much ground round what the camera frames, moved and cut to lie inside the scene. */
export function extentAround(surface: Surface, widthM: number, depthM: number): Extent {
  const { x, z } = framedPoint(surface)
  const span = (middle: number, length: number, whole: number | undefined) => {
    const start = Math.floor(middle) - Math.floor(length / 2)
    if (whole === undefined) return [start, length] as const
    return [Math.max(0, Math.min(start, whole - length)), Math.min(length, whole)] as const
  }
  const [left, across] = span(x, widthM, surface.chart?.widthM)
  const [top, down] = span(z, depthM, surface.chart?.depthM)
  return { left, top, widthM: across, depthM: down }
}

export const isWithin = ({ left, top, widthM, depthM }: Extent, { x, z }: Vec3): boolean =>
  x >= left && x < left + widthM && z >= top && z < top + depthM
