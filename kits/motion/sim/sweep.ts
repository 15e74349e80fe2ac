import { clamp, hypot } from '#engine/base/maths'
import { NOBODY, type Entity } from '#engine/expr/value'
import type { Bodies } from '../../move/sim/bodies'
import type { Land } from '../../world_tiles/land'
import { EAST_BY, SOUTH_BY } from '../../world_tiles/nav/ways'
import type { Crowd } from '../../world_tiles/sim/crowd'
import { ANY_WAY, NO_TILE, tileAt, type Terrain } from '../../world_tiles/terrain'
import { approach } from './approach'

/** What is not solid stops this far short of a wall, which keeps it on its own tile. */
const NARROWEST_M = 0.01
/** Any solid body fits a passage of one tile. */
const WIDEST_M = 0.45

/** The level of the ground, or of the water over it. */
export const topOf = ({ levels, waters }: Terrain, tile: number): number =>
  Math.max(levels[tile] ?? 0, waters[tile] ?? 0)

/** A prop that was put facing some way fills its tiles, and any other is round. */
const isBuiltOn = ({ blocked, terrain }: Land, tile: number) =>
  blocked[tile] === 1 && terrain.props.facingDeg[terrain.propAt[tile] ?? 0] !== ANY_WAY

/**
 * Finds what a straight move meets first, however long it is. A solid body keeps to the ground, and
 * other solid bodies stop it. Any other flies over water and down cliffs.
 */
export class Sweep {
  /** The move to be tried. */
  east = 0
  south = 0
  /** How much of it is free, from 0 to 1. */
  share = 1
  /** What ended it, and which way the face of that looks. */
  met: 'nothing' | 'wall' | 'body' = 'nothing'
  outX = 0
  outZ = 0

  private x = 0
  private z = 0
  private solidM = -1
  private girthM = 0
  private readonly circle = { x: 0, z: 0, radiusM: 0 }

  constructor(private readonly bodies: Bodies) {}

  run(entity: Entity, land: Land, crowd: Crowd): void {
    const { entities } = this.bodies.sim
    this.x = entities.x.get(entity)
    this.z = entities.z.get(entity)
    this.solidM = this.bodies.solidRadiusOf(entity)
    this.girthM = clamp(this.solidM, NARROWEST_M, WIDEST_M)
    this.share = 1
    this.met = 'nothing'
    this.crossTiles(land)
    if (this.solidM >= 0) this.meetBodies(entity, crowd)
  }

  private crossTiles(land: Land): void {
    const { terrain } = land
    const { x, z, east, south, girthM } = this
    const tile = tileAt(terrain, x, z)
    if (tile === NO_TILE || terrain.walls?.[tile]) {
      const lengthM = hypot(east, south)
      return this.meet('wall', 0, -east / lengthM, -south / lengthM)
    }
    const across = east > 0 ? 1 : -1
    const down = south > 0 ? 1 : -1
    let column = Math.floor(x)
    let row = Math.floor(z)
    for (;;) {
      const toColumn = east === 0 ? Infinity : (column + (across + 1) / 2 - x) / east
      const toRow = south === 0 ? Infinity : (row + (down + 1) / 2 - z) / south
      if (east !== 0 && !this.isOpen(land, column, row, across > 0 ? 0 : 4)) {
        const share = toColumn - girthM / Math.abs(east)
        if (share <= toRow) this.meet('wall', share, -across, 0)
      }
      if (south !== 0 && !this.isOpen(land, column, row, down > 0 ? 2 : 6)) {
        const share = toRow - girthM / Math.abs(south)
        if (share <= toColumn) this.meet('wall', share, 0, -down)
      }
      this.meetProps(land, column, row)
      if (this.share < Math.min(toColumn, toRow) || (this.met !== 'nothing' && this.share === 0))
        return
      if (toColumn < toRow) column += across
      else row += down
      if (tileAt(terrain, column, row) === NO_TILE) return
    }
  }

  private isOpen(land: Land, column: number, row: number, way: number): boolean {
    const { terrain } = land
    const tile = row * terrain.width + column
    const next = tileAt(terrain, column + (EAST_BY[way] ?? 0), row + (SOUTH_BY[way] ?? 0))
    if (next === NO_TILE || terrain.walls?.[next] || isBuiltOn(land, next)) return false
    if (this.solidM >= 0) return ((terrain.ways[tile] ?? 0) & (1 << way)) !== 0
    return topOf(terrain, next) - topOf(terrain, tile) <= terrain.biome.stepLevels
  }

  /** A prop may stand off the middle of its tile, and so reach into the next. */
  private meetProps(land: Land, column: number, row: number): void {
    const { width, depth, propAt, props } = land.terrain
    const { circle } = this
    const right = Math.min(width - 1, column + 1)
    for (let z = Math.max(0, row - 1); z <= row + 1 && z < depth; z++) {
      for (let tile = z * width + Math.max(0, column - 1); tile <= z * width + right; tile++) {
        if (!land.blocked[tile] || isBuiltOn(land, tile)) continue
        const prop = propAt[tile] ?? 0
        circle.x = props.x[prop] ?? 0
        circle.z = props.z[prop] ?? 0
        circle.radiusM = this.girthM + land.kindOf(prop).radiusM
        this.meetCircle('wall')
      }
    }
  }

  private meetBodies(entity: Entity, crowd: Crowd): void {
    const { bodies, circle } = this
    const { entities } = bodies.sim
    circle.x = this.x
    circle.z = this.z
    circle.radiusM = hypot(this.east, this.south) * this.share + this.solidM
    for (let at = 0, count = bodies.neighbours.gather(crowd, circle); at < count; at++) {
      const other = bodies.neighbours.found[at] ?? NOBODY
      const otherM = other === entity ? -1 : bodies.solidRadiusOf(other)
      if (otherM < 0) continue
      circle.x = entities.x.get(other)
      circle.z = entities.z.get(other)
      circle.radiusM = this.solidM + otherM
      this.meetCircle('body')
    }
  }

  /** One that starts inside may still go outwards. */
  private meetCircle(what: 'wall' | 'body'): void {
    const { east, south, circle } = this
    const x = this.x - circle.x
    const z = this.z - circle.z
    if (x * east + z * south >= 0) return
    const share = approach(x, z, east, south, circle.radiusM)
    if (share >= this.share) return
    const apartM = hypot(x + east * share, z + south * share) || 1
    this.meet(what, share, (x + east * share) / apartM, (z + south * share) / apartM)
  }

  private meet(what: 'wall' | 'body', share: number, outX: number, outZ: number): void {
    if (share >= this.share) return
    this.met = what
    this.share = Math.max(0, share)
    this.outX = outX
    this.outZ = outZ
  }
}
