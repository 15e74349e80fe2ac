import type { Vec3 } from '../base/vec3'
import { between } from '../mesh/affine'
import { rgbOf } from '../mesh/rgb'
import type { Extent } from '../surface/fields'
import type { Surface } from '../surface/surface'
import type { Frame } from './frame'
import { pointAt } from './lens'
import type { Shading, Sketch } from './sketch'

/** Where a body went, and where it is at the tick shown. */
interface Ghost {
  readonly path: readonly Vec3[]
  readonly now?: Vec3 | undefined
}

/** What the studio draws over a game. */
export interface Notes {
  /** The id of an entity to ring. */
  readonly selected?: string | undefined
  /** Drawn as dotted trails, such as the paths of an earlier run. */
  readonly ghosts?: readonly Ghost[] | undefined
  /** Gives what to lay over the ground that is in the picture. It is asked for every frame. */
  readonly shade?: ((surface: Surface, extent: Extent) => Shading | undefined) | undefined
  /** Where to look in place of the game's own camera, and how many times as close. */
  readonly camera?: { readonly point: Vec3; readonly zoom?: number } | undefined
}

const SELECTED = rgbOf('#5cb8ff')
const GHOST = rgbOf('#e3b8ff')
const DOT_GAP_M = 0.4
/** A longer stretch of a path is a load or a staging, which no one walked. */
const LONGEST_STEP_M = 8

function drawSelected(id: string, frame: Frame, { things, marks, sparks }: Sketch): void {
  const row = frame.surface.ids.indexOf(id)
  if (row < 0) return
  const at = frame.place(row)
  const thing = things.find((one) => one.id === id)
  const radiusM = thing && thing.mesh.radiusM * thing.scale
  marks.push({ at, radiusM: (radiusM ?? 0.3) + 0.25, color: SELECTED, rim: 1, wash: 0.25 })
  // An entity with no Model would otherwise be a ring round nothing.
  if (radiusM === undefined)
    sparks.push({ ...at, look: 'dot', sizeM: 0.3, color: SELECTED, opacity: 1 })
}

function drawGhost({ path, now }: Ghost, { land }: Frame, { lens, sparks }: Sketch): void {
  const dot = (x: number, y: number, z: number, sizeM: number) => {
    if (!lens.shows(x, y, z, sizeM)) return
    const above = land.footing(x, y, z) + 0.05
    sparks.push({ x, y: above, z, look: 'dot', sizeM, color: GHOST, opacity: 0.85 })
  }
  let owedM = 0
  for (const [index, to] of path.entries()) {
    const from = path[index - 1] ?? to
    const lengthM = Math.hypot(to.x - from.x, to.z - from.z)
    if (lengthM > LONGEST_STEP_M) continue
    for (; owedM < lengthM; owedM += DOT_GAP_M) {
      dot(...between(pointAt(from), pointAt(to), owedM / lengthM), 0.16)
    }
    owedM -= lengthM
  }
  if (now) dot(now.x, now.y, now.z, 0.55)
}

/** An extent's edges lie on multiples of this, so that it seldom changes as the camera moves. */
const EXTENT_STEP_M = 4
/** Nothing is shaded further than this from the middle of the picture. */
const FURTHEST_SHADED_M = 96

function extentSeen({ land }: Frame, { lens }: Sketch): Extent {
  const corners = [...lens.cornersAt(land.lowestM), ...lens.cornersAt(land.highestM)]
  const span = (axis: 0 | 2) => {
    const all = corners.map((corner) => corner[axis])
    const least = Math.max(Math.min(...all), lens.centre[axis] - FURTHEST_SHADED_M)
    const most = Math.min(Math.max(...all), lens.centre[axis] + FURTHEST_SHADED_M)
    const start = Math.floor(least / EXTENT_STEP_M) * EXTENT_STEP_M
    return [start, Math.ceil((most - start) / EXTENT_STEP_M) * EXTENT_STEP_M] as const
  }
  const [[left, widthM], [top, depthM]] = [span(0), span(2)]
  return { left, top, widthM, depthM }
}

export function drawNotes(notes: Notes, frame: Frame, sketch: Sketch): void {
  const { selected, ghosts = [], shade } = notes
  if (shade) sketch.shading = shade(frame.surface, extentSeen(frame, sketch))
  for (const ghost of ghosts) drawGhost(ghost, frame, sketch)
  if (selected) drawSelected(selected, frame, sketch)
}
