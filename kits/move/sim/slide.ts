import { clamp, hypot } from '#engine/base/maths'
import { NOBODY, type Entity } from '#engine/expr/value'
import type { Land } from '../../world_tiles/land'
import { ALL_WAYS, EAST_BY, SOUTH_BY } from '../../world_tiles/nav/ways'
import type { Crowd } from '../../world_tiles/sim/crowd'
import { ANY_WAY, groundY, NO_TILE, tileAt } from '../../world_tiles/terrain'
import type { Bodies } from './bodies'

/** No step is longer than this, so nothing passes through a wall however fast it goes. */
const LONGEST_STEP_M = 0.2
/** The most that any body covers in a tick, which bounds the steps of one that is tuned wild. */
const FURTHEST_M = 16

/** A body rises and sinks to each new level at this rate, and does not jump to it. */
const CLIMB_MPS = 4

/** How much of a move that meets something head on carries the body round it. */
const ROUND_SHARE = 0.4

/** Against the land every body is about this wide, so that any of them fits any path. */
const NARROWEST_M = 0.25
const WIDEST_M = 0.45

/** Moves one body at a time as far as it can go, sliding along what it meets. */
export class Slider {
  /** Where the body in hand is. */
  x = 0
  z = 0
  tile = NO_TILE
  /** How far it is to go. */
  east = 0
  south = 0
  /** How far it went. */
  coveredM = 0
  /** Whether the land or a prop turned it aside. */
  metLand = false

  private entity = NOBODY
  private solidM = -1
  private girthM = 0
  private fromX = 0
  private fromZ = 0
  /** The circle to be searched or avoided next. */
  private readonly circle = { x: 0, z: 0, radiusM: 0 }

  constructor(private readonly bodies: Bodies) {}

  takeUp(entity: Entity, land: Land): void {
    const { entities } = this.bodies.sim
    this.entity = entity
    this.x = entities.x.get(entity)
    this.z = entities.z.get(entity)
    this.tile = tileAt(land.terrain, this.x, this.z)
    this.coveredM = 0
    this.metLand = false
  }

  slide(land: Land, crowd: Crowd): void {
    const lengthM = hypot(this.east, this.south)
    if (lengthM === 0 || this.tile === NO_TILE) return
    if (lengthM <= LONGEST_STEP_M) return this.take(1, land, crowd)
    const steps = Math.ceil(Math.min(lengthM, FURTHEST_M) / LONGEST_STEP_M)
    const share = Math.min(1, FURTHEST_M / lengthM) / steps
    this.east *= share
    this.south *= share
    this.take(steps, land, crowd)
  }

  /** One that stands still with its middle in a round prop is pushed out, as a walker would be. */
  emerge(land: Land, crowd: Crowd): void {
    if (!land.blocked[this.tile]) return
    const prop = land.terrain.propAt[this.tile] ?? 0
    if (land.terrain.props.facingDeg[prop] !== ANY_WAY) return
    const { x, z } = land.posOf(prop)
    if (hypot(this.x - x, this.z - z) >= land.kindOf(prop).radiusM) return
    this.east = 0
    this.south = 0
    this.take(1, land, crowd)
  }

  private take(steps: number, land: Land, crowd: Crowd): void {
    const { entity, bodies } = this
    const radiusM = bodies.radii[bodies.sim.entities.kindOf(entity).index] ?? 0
    this.solidM = bodies.isSolid(entity) ? radiusM : -1
    this.girthM = clamp(radiusM, NARROWEST_M, WIDEST_M)
    for (let step = 0; step < steps; step++) this.step(land, crowd)
    this.setDown()
  }

  private setDown(): void {
    const { entity } = this
    const { x, z } = this.bodies.sim.entities
    const east = this.x - (x.data[entity] ?? 0)
    const south = this.z - (z.data[entity] ?? 0)
    this.coveredM = Math.sqrt(east * east + south * south)
    x.data[entity] = this.x
    z.data[entity] = this.z
  }

  /** Brings it one tick nearer to the height of the ground where it has ended up. */
  settle({ terrain }: Land): void {
    const { entities, tickHz } = this.bodies.sim
    const y = entities.y.get(this.entity)
    const climbM = CLIMB_MPS / tickHz
    entities.y.set(this.entity, clamp(groundY(terrain, this.tile), y - climbM, y + climbM))
  }

  /** The land has the last word, so no push from a body or a prop puts it over a cliff. */
  private step(land: Land, crowd: Crowd): void {
    this.fromX = this.x
    this.fromZ = this.z
    this.x += this.east
    this.z += this.south
    if (this.solidM >= 0) this.avoidBodies(crowd)
    const { x, z } = this
    this.avoidProps(land)
    this.x = clamp(this.x, this.fromX - 0.9, this.fromX + 0.9)
    this.z = clamp(this.z, this.fromZ - 0.9, this.fromZ + 0.9)
    const ways = land.terrain.ways[this.tile] ?? 0
    if (ways !== ALL_WAYS) this.keepTo(ways)
    this.metLand ||= this.x !== x || this.z !== z
    this.tile = tileAt(land.terrain, this.x, this.z)
  }

  private avoidBodies(crowd: Crowd): void {
    const { bodies, circle } = this
    const { entities } = bodies.sim
    circle.x = this.x
    circle.z = this.z
    circle.radiusM = this.solidM
    for (let at = 0, count = bodies.neighbours.gather(crowd, circle); at < count; at++) {
      const other = bodies.neighbours.found[at] ?? this.entity
      if (other === this.entity || !bodies.isSolid(other)) continue
      circle.x = entities.x.get(other)
      circle.z = entities.z.get(other)
      circle.radiusM = this.solidM + (bodies.radii[entities.kindOf(other).index] ?? 0)
      this.avoidCircle()
    }
  }

  private avoidProps(land: Land): void {
    const { width, depth, propAt, props } = land.terrain
    const { circle, girthM } = this
    const left = Math.max(0, (this.x - girthM) | 0)
    const right = Math.min(width - 1, (this.x + girthM) | 0)
    const top = Math.max(0, (this.z - girthM) | 0)
    const bottom = Math.min(depth - 1, (this.z + girthM) | 0)
    const { blocked } = land
    // No body is as wide as a tile, so these corners are all that it stands on. Most are clear.
    const above = (blocked[top * width + left] ?? 0) | (blocked[top * width + right] ?? 0)
    const below = (blocked[bottom * width + left] ?? 0) | (blocked[bottom * width + right] ?? 0)
    if ((above | below) === 0) return
    for (let row = top; row <= bottom; row++) {
      for (let tile = row * width + left; tile <= row * width + right; tile++) {
        if (!blocked[tile]) continue
        const prop = propAt[tile] ?? 0
        if (props.facingDeg[prop] !== ANY_WAY) {
          this.avoidTile(tile - row * width, row)
          continue
        }
        circle.x = props.x[prop] ?? 0
        circle.z = props.z[prop] ?? 0
        circle.radiusM = girthM + land.kindOf(prop).radiusM
        this.avoidCircle()
      }
    }
  }

  /** A prop that was put facing some way is built, as a house or a fence is, and fills its tiles. */
  private avoidTile(column: number, row: number): void {
    const east = this.x - clamp(this.x, column, column + 1)
    const south = this.z - clamp(this.z, row, row + 1)
    const apartM = hypot(east, south)
    if (apartM === 0 || apartM >= this.girthM) return
    this.x += (east / apartM) * (this.girthM - apartM)
    this.z += (south / apartM) * (this.girthM - apartM)
  }

  /** Pushes it out, and a little round, so that meeting something head on is no dead end. */
  private avoidCircle(): void {
    const { x, z, radiusM } = this.circle
    const apartM = hypot(this.x - x, this.z - z)
    if (apartM >= radiusM) return
    const outX = apartM > 0 ? (this.x - x) / apartM : 1
    const outZ = apartM > 0 ? (this.z - z) / apartM : 0
    const depthM = Math.min(radiusM - apartM, LONGEST_STEP_M)
    // In a crowd a processor cannot foresee either sign, so neither is a branch.
    const awayM = this.east * outX + this.south * outZ
    const headOnM = (Math.abs(awayM) - awayM) / 2
    const side = 2 * Number(this.south * outX - this.east * outZ >= 0) - 1
    const roundM = side * ROUND_SHARE * headOnM
    this.x += outX * depthM - outZ * roundM
    this.z += outZ * depthM + outX * roundM
  }

  /** Holds it back from each side and corner of its tile that is closed. A wall has no corners. */
  private keepTo(ways: number): void {
    const { circle, girthM } = this
    const column = Math.floor(this.fromX)
    const row = Math.floor(this.fromZ)
    for (let way = 1; way < 8; way += 2) {
      const sides = (1 << (way - 1)) | (1 << ((way + 1) & 7))
      if (ways & (1 << way) || (ways & sides) !== sides) continue
      const east = EAST_BY[way] ?? 0
      const south = SOUTH_BY[way] ?? 0
      circle.x = column + (east + 1) / 2
      circle.z = row + (south + 1) / 2
      circle.radiusM = girthM
      this.avoidCircle()
      if ((this.x - circle.x) * east < 0 || (this.z - circle.z) * south < 0) continue
      this.x = this.fromX
      this.z = this.fromZ
    }
    if (!(ways & (1 << 0))) this.x = Math.min(this.x, column + 1 - girthM)
    if (!(ways & (1 << 2))) this.z = Math.min(this.z, row + 1 - girthM)
    if (!(ways & (1 << 4))) this.x = Math.max(this.x, column + girthM)
    if (!(ways & (1 << 6))) this.z = Math.max(this.z, row + girthM)
  }
}
