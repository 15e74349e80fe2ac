import { sceneOf, vec3, type Vec3 } from '#engine/base/vec3'
import { isInSight } from '../../world_tiles/nav/lines'
import { USUAL_RADIUS_M } from '../kit'
import type { Bodies } from './bodies'

const EYE_M = 0.5

/** Whether a body of the usual size could be put at a point. */
export function isFree(bodies: Bodies, point: Vec3): boolean {
  const { land, crowd } = bodies.world.at(point)
  const isInTheWay = (other: number) =>
    bodies.isSolid(other) &&
    bodies.distanceTo(other, point) < bodies.radiusOf(other) + USUAL_RADIUS_M
  return (
    land.isWalkable(point.x, point.z) &&
    !crowd.near(point.x, point.z, bodies.widestM + USUAL_RADIUS_M).some(isInTheWay)
  )
}

/** How far from a point the solid bodies that stand on it reach, the player's aside. */
export function reachOfSolidAt(bodies: Bodies, point: Vec3): number {
  const { crowd } = bodies.world.at(point)
  const reaches = crowd.near(point.x, point.z, bodies.widestM).map((other) => {
    const [radiusM, apartM] = [bodies.solidRadiusOf(other), bodies.distanceTo(other, point)]
    return other !== bodies.sim.player && apartM < radiusM ? radiusM + apartM : 0
  })
  return Math.max(0, ...reaches)
}

export function isInView({ sim, world }: Bodies, a: Vec3, b: Vec3): boolean {
  const here = sim.scene.value
  if ((sceneOf(a) ?? here) !== (sceneOf(b) ?? here)) return false
  const { land } = world.at(a)
  const eye = ({ x, z }: Vec3) => vec3(x, land.heightAt(x, z) + EYE_M, z)
  return isInSight(land, eye(a), eye(b))
}
