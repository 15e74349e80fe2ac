import type { Vec3 } from '../base/vec3'
import { minus, plus, times, type Point } from '../mesh/affine'
import { meetCylinder, meetTriangle, type Ray } from '../mesh/ray'
import { pointAt } from './lens'
import type { Sketch, Thing } from './sketch'
import type { Eyes, Land } from './view'

export type Sighting = 'seen' | 'out of frame' | 'hidden'

const STRIDE_M = 0.1
/** A click this near the foot of something small lands on it. */
const SLACK_M = 0.45
/** Nothing above this counts as its foot. */
const TALL_M = 1.2

const along = (ray: Ray, distance: number): Point => plus(ray.from, times(ray.along, distance))

/** How far a ray that goes down runs before it meets the land. */
function meetLand(ray: Ray, land: Land): number {
  const reaching = (y: number) => (y - ray.from[1]) / ray.along[1]
  const isUnder = (distance: number) => {
    const [x, y, z] = along(ray, distance)
    return y <= land.topAt(x, z)
  }
  const last = reaching(land.lowestM)
  let distance = Math.max(0, reaching(land.highestM))
  while (distance < last && !isUnder(distance)) distance += STRIDE_M
  distance = Math.min(distance, last)
  for (let back = STRIDE_M / 2; back > 0.002; back /= 2) {
    if (isUnder(distance - back)) distance -= back
  }
  return distance
}

/** The ray as the thing's own mesh meets it. Distances along it stay the world's. */
function within({ x, y, z, facing, scale }: Thing, ray: Ray): Ray {
  const [cos, sin] = [Math.cos(facing) / scale, Math.sin(facing) / scale]
  const turned = ([a, b, c]: Point): Point => [a * cos + c * sin, b / scale, c * cos - a * sin]
  return { from: turned(minus(ray.from, [x, y, z])), along: turned(ray.along) }
}

function meetThing(ray: Ray, thing: Thing): number {
  const { mesh, variant } = thing
  const own = within(thing, ray)
  if (meetCylinder(own, mesh.radiusM, mesh.heightM) === Infinity) return Infinity
  const triangles = mesh.figure.variants[variant]?.flatMap((piece) => piece.triangles) ?? []
  return triangles.reduce((least, one) => Math.min(least, meetTriangle(own, one)), Infinity)
}

function nearestOf(things: readonly Thing[], meet: (thing: Thing) => number, before: number) {
  let found: Thing | undefined
  for (const thing of things) {
    const distance = meet(thing)
    if (distance < before) [found, before] = [thing, distance]
  }
  return found
}

/** What a click along a ray lands on: the nearest facet, or else something that it only just missed. */
function thingUnder(ray: Ray, things: readonly Thing[], landM: number): Thing | undefined {
  const nearMiss = (thing: Thing) => {
    const { radiusM, heightM } = thing.mesh
    const reachM = Math.max(SLACK_M, heightM > 2 * TALL_M ? 0 : radiusM * 0.75)
    return meetCylinder(within(thing, ray), reachM, Math.min(heightM, TALL_M))
  }
  const before = landM + SLACK_M
  return (
    nearestOf(things, (thing) => meetThing(ray, thing), before) ??
    nearestOf(things, nearMiss, before)
  )
}

/** A subject is seen if its middle is in frame, and nothing covers its top, middle or a side. */
function sightingOf(subject: { id: string; pos: Vec3 }, sketch: Sketch, land: Land): Sighting {
  const { lens, things, revealed } = sketch
  const thing = things.find(({ id }) => id === subject.id)
  const feet = pointAt(thing ?? subject.pos)
  const heightM = thing ? thing.mesh.heightM * thing.scale : 0.6
  const halfM = thing ? (thing.mesh.radiusM * thing.scale) / 2 : 0
  const middle = plus(feet, [0, heightM / 2, 0])
  if (!lens.holds(middle)) return 'out of frame'
  if (revealed.some(({ x, z }) => Math.hypot(x - feet[0], z - feet[2]) < 0.5)) return 'seen'

  // What a subject with no body of its own stands in, such as a light's lamp, does not hide it.
  const others = things.filter(({ x, z }) => Math.hypot(x - feet[0], z - feet[2]) > 0.3)
  const isClear = (point: Point) => {
    const ray = lens.rayAt(...lens.project(point))
    const before = (point[1] - ray.from[1]) / ray.along[1] - 0.2
    return meetLand(ray, land) > before && !nearestOf(others, (one) => meetThing(ray, one), before)
  }
  const sides = [-halfM, halfM].map((by) => plus(middle, times(lens.right, by)))
  return [middle, plus(feet, [0, heightM * 0.9, 0]), ...sides].some(isClear) ? 'seen' : 'hidden'
}

export const raysOver = (land: Land): Eyes => ({
  pick({ lens, things }, u, v, picks) {
    const ray = lens.rayAt(u, v)
    const landM = meetLand(ray, land)
    const [x, , z] = along(ray, landM)
    return { point: [x, z], thing: thingUnder(ray, things.filter(picks), landM) }
  },
  sees: (sketch, subject) => sightingOf(subject, sketch, land),
})
