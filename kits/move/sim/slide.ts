import { clamp, hypot } from '#engine/base/maths'
import type { Land } from '../../world_tiles/land'
import { ALL_WAYS, EAST_BY, SOUTH_BY } from '../../world_tiles/nav/ways'
import { NO_TILE, tileAt } from '../../world_tiles/terrain'

/** No step is longer than this, so nothing passes through a wall however fast it goes. */
export const LONGEST_STEP_M = 0.2

/** Against the land every body is about this wide, so that any of them fits any path. */
const NARROWEST_M = 0.25
const WIDEST_M = 0.45

/** A circle on the ground, part way through one step. One is reused for every body. */
export class Slider {
  x = 0
  z = 0
  radiusM = 0
  private fromX = 0
  private fromZ = 0
  private stepX = 0
  private stepZ = 0

  step(stepX: number, stepZ: number): void {
    this.fromX = this.x
    this.fromZ = this.z
    this.stepX = stepX
    this.stepZ = stepZ
    this.x += stepX
    this.z += stepZ
  }

  /** Pushes it out of a circle, and a little round it, so that meeting one head on is no dead end. */
  avoid(x: number, z: number, radiusM: number): void {
    const east = this.x - x
    const south = this.z - z
    if (east * east + south * south >= radiusM * radiusM) return
    const apart = hypot(east, south)
    const outX = apart > 0 ? east / apart : 1
    const outZ = apart > 0 ? south / apart : 0
    const depth = Math.min(radiusM - apart, LONGEST_STEP_M)
    const headOn = Math.max(0, -(this.stepX * outX + this.stepZ * outZ))
    const round = (this.stepZ * outX - this.stepX * outZ >= 0 ? 0.4 : -0.4) * headOn
    this.x += outX * depth - outZ * round
    this.z += outZ * depth + outX * round
  }

  /** Ends the step clear of props, cliffs, deep water and the edge of the world. */
  settle(land: Land): void {
    const { terrain } = land
    const tile = tileAt(terrain, this.fromX, this.fromZ)
    const radiusM = clamp(this.radiusM, NARROWEST_M, WIDEST_M)
    const ways = tile === NO_TILE ? 0 : (terrain.ways[tile] ?? 0)
    this.avoidProps(land, radiusM)
    const column = Math.floor(this.fromX)
    const row = Math.floor(this.fromZ)
    this.x = clamp(this.x, column - 0.9, column + 1.9)
    this.z = clamp(this.z, row - 0.9, row + 1.9)
    if (ways !== ALL_WAYS) this.keepTo(ways, column, row, radiusM)
  }

  private avoidProps(land: Land, radiusM: number): void {
    const { terrain, blocked } = land
    const { x, z } = this
    for (let row = Math.floor(z - radiusM); row <= z + radiusM; row++) {
      for (let column = Math.floor(x - radiusM); column <= x + radiusM; column++) {
        const tile = tileAt(terrain, column, row)
        if (tile === NO_TILE || !blocked[tile]) continue
        const prop = terrain.propAt[tile] ?? 0
        const reachM = radiusM + land.kindOf(prop).radiusM
        this.avoid(terrain.props.x[prop] ?? 0, terrain.props.z[prop] ?? 0, reachM)
      }
    }
  }

  /** Holds it back from each side and corner of its tile that is closed. A wall has no corners. */
  private keepTo(ways: number, column: number, row: number, radiusM: number): void {
    for (let way = 1; way < 8; way += 2) {
      const sides = (1 << (way - 1)) | (1 << ((way + 1) & 7))
      if (ways & (1 << way) || (ways & sides) !== sides) continue
      const east = EAST_BY[way] ?? 0
      const south = SOUTH_BY[way] ?? 0
      const cornerX = column + (east + 1) / 2
      const cornerZ = row + (south + 1) / 2
      this.avoid(cornerX, cornerZ, radiusM)
      if ((this.x - cornerX) * east < 0 || (this.z - cornerZ) * south < 0) continue
      this.x = this.fromX
      this.z = this.fromZ
    }
    if (!(ways & (1 << 0))) this.x = Math.min(this.x, column + 1 - radiusM)
    if (!(ways & (1 << 2))) this.z = Math.min(this.z, row + 1 - radiusM)
    if (!(ways & (1 << 4))) this.x = Math.max(this.x, column + radiusM)
    if (!(ways & (1 << 6))) this.z = Math.max(this.z, row + radiusM)
  }
}
