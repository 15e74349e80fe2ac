import { hypot, lerp } from '#engine/base/maths'
import type { Vec3 } from '#engine/base/vec3'
import type { Land } from '../land'
import { groundY, NO_TILE, tileAt, waterDepth, type Grid } from '../terrain'

/** A point on the ground. */
export type Spot = { readonly x: number; readonly z: number }

/** `share` is how far along the line it crosses into `to`. */
type Crossing = (from: number, to: number, way: number, share: number) => boolean

/** Goes from tile to tile along a line, for as long as `passes`. Says whether it got to the end. */
function cross(grid: Grid, from: Spot, to: Spot, passes: Crossing): boolean {
  const end = tileAt(grid, to.x, to.z)
  let tile = tileAt(grid, from.x, from.z)
  if (tile === NO_TILE || end === NO_TILE) return false
  const across = to.x - from.x
  const down = to.z - from.z
  let columns = Math.abs(Math.floor(to.x) - Math.floor(from.x))
  let rows = Math.abs(Math.floor(to.z) - Math.floor(from.z))
  let nextColumn = (Math.floor(from.x) + (across > 0 ? 1 : 0) - from.x) / across
  let nextRow = (Math.floor(from.z) + (down > 0 ? 1 : 0) - from.z) / down
  while (columns + rows > 0) {
    const last = tile
    if (rows === 0 || (columns > 0 && nextColumn < nextRow)) {
      tile += Math.sign(across)
      if (!passes(last, tile, across > 0 ? 0 : 4, nextColumn)) return false
      nextColumn += 1 / Math.abs(across)
      columns--
    } else {
      tile += Math.sign(down) * grid.width
      if (!passes(last, tile, down > 0 ? 2 : 6, nextRow)) return false
      nextRow += 1 / Math.abs(down)
      rows--
    }
  }
  return true
}

const SHOULDER_M = 0.24

/** Whether a body can walk straight from one point to another, without getting its feet wet. */
export function isStraightWalk(
  { terrain, blocked }: Land,
  from: Spot,
  to: Spot,
  shunned?: ReadonlySet<number>,
): boolean {
  const length = hypot(to.x - from.x, to.z - from.z)
  if (length === 0) return true
  const passes: Crossing = (last, next, way) =>
    ((terrain.ways[last] ?? 0) & (1 << way)) !== 0 &&
    !blocked[next] &&
    !shunned?.has(next) &&
    waterDepth(terrain, next) <= waterDepth(terrain, last)
  const beside = ({ x, z }: Spot, sideM: number) => ({
    x: x + ((to.z - from.z) * sideM) / length,
    z: z - ((to.x - from.x) * sideM) / length,
  })
  return [0, SHOULDER_M, -SHOULDER_M].every((sideM) =>
    cross(terrain, beside(from, sideM), beside(to, sideM), passes),
  )
}

/** Whether neither the ground nor a prop that blocks bodies stands between two points in the air. */
export function isInSight(land: Land, eye: Vec3, seen: Vec3): boolean {
  const { terrain } = land
  const across = seen.x - eye.x
  const down = seen.z - eye.z
  const squared = across * across + down * down
  return cross(terrain, eye, seen, (last, tile, _, share) => {
    const y = lerp(eye.y, seen.y, share)
    if (y < Math.max(groundY(terrain, last), groundY(terrain, tile))) return false
    if (!land.blocked[tile]) return true
    const prop = terrain.propAt[tile] ?? 0
    const { radiusM, heightM } = land.kindOf(prop)
    const east = (terrain.props.x[prop] ?? 0) - eye.x
    const south = (terrain.props.z[prop] ?? 0) - eye.z
    const aside = east * down - south * across
    const isBeyond = east * across + south * down > squared
    const isAside = aside * aside > radiusM * radiusM * squared
    return isBeyond || isAside || y > groundY(terrain, tile) + heightM
  })
}
