import { required } from '#engine/base/invariant'
import { hypot } from '#engine/base/maths'
import { vec3, type Vec3 } from '#engine/base/vec3'
import type { PropKind } from './biome'
import { canStand } from './nav/ways'
import {
  centreOf,
  groundY,
  NO_PROP,
  NO_TILE,
  spreadTilesOf,
  tileAt,
  tilesAround,
  waterDepth,
  type Terrain,
} from './terrain'

/** How far beyond its own edge a prop hides a body. */
const COVER_REACH_M = 0.7

type Footing = { readonly speedMul: number; readonly noise: number }

const NO_FOOTING = { speedMul: 1, noise: 0 }

let revisions = 0

/** A terrain as one game has left it: less the props that were taken, and with the ground that was laid. */
export class Land {
  readonly stagesLeft: Uint8Array
  /** 1 under a prop that blocks bodies now. */
  readonly blocked: Uint8Array
  revision = ++revisions
  /** What `set_ground` has laid: an index into the Biome's `grounds`, by tile. */
  private readonly laid = new Map<number, number>()
  private relaid: Terrain | undefined = undefined
  private readonly touched = new Set<number>()

  constructor(readonly terrain: Terrain) {
    this.stagesLeft = new Uint8Array(terrain.props.count)
    this.blocked = new Uint8Array(terrain.propAt.length)
    for (let prop = 0; prop < terrain.props.count; prop++) this.setTaken(prop, 0)
    this.touched.clear()
  }

  kindOf(prop: number): PropKind {
    const { biome, props } = this.terrain
    return required(biome.props[props.kind[prop] ?? 0], 'such kind of prop')
  }

  posOf(prop: number): Vec3 {
    const { x, z, tile } = this.terrain.props
    return vec3(x[prop] ?? 0, groundY(this.terrain, tile[prop] ?? 0), z[prop] ?? 0)
  }

  stands(prop: number): boolean {
    return prop !== NO_PROP && (this.stagesLeft[prop] ?? 0) > 0
  }

  setTaken(prop: number, taken: number): void {
    const { stages, blocksBody, spent, radiusM } = this.kindOf(prop)
    const { terrain } = this
    const blocks = blocksBody && (taken < stages || spent?.blocksBody)
    const { x, z } = centreOf(terrain, terrain.props.tile[prop] ?? 0)
    for (const tile of tilesAround(terrain, x, z, spreadTilesOf(radiusM))) {
      if (terrain.propAt[tile] === prop) this.blocked[tile] = blocks ? 1 : 0
    }
    this.stagesLeft[prop] = Math.max(0, stages - taken)
    this.touched.add(prop)
    this.revision = ++revisions
  }

  setGround(tile: number, ground: number): void {
    if (this.groundOf(tile) === ground) return
    this.laid.set(tile, ground)
    this.relaid = undefined
  }

  /** Takes the grounds that are laid, and no others. Where those are the same, `shown` stays. */
  setGrounds(laid: ReadonlyMap<number, number>): void {
    const isSame = ([tile, ground]: [number, number]) => this.laid.get(tile) === ground
    if (laid.size === this.laid.size && [...laid].every(isSame)) return
    this.laid.clear()
    for (const [tile, ground] of laid) this.laid.set(tile, ground)
    this.relaid = undefined
  }

  /** The terrain with its grounds as they now are. It is another object after each change. */
  get shown(): Terrain {
    if (this.laid.size === 0) return this.terrain
    if (this.relaid) return this.relaid
    const grounds = this.terrain.grounds.slice()
    for (const [tile, ground] of this.laid) grounds[tile] = ground
    return (this.relaid = { ...this.terrain, grounds })
  }

  private groundOf(tile: number): number {
    return (this.laid.size > 0 ? this.laid.get(tile) : undefined) ?? this.terrain.grounds[tile] ?? 0
  }

  /** Puts every prop back as it was made. */
  reset(): void {
    for (const prop of this.touched) this.setTaken(prop, 0)
    this.touched.clear()
  }

  heightAt(x: number, z: number): number {
    return groundY(this.terrain, tileAt(this.terrain, x, z))
  }

  isWalkable(x: number, z: number): boolean {
    const tile = tileAt(this.terrain, x, z)
    return canStand(this.terrain, tile) && !this.blocked[tile]
  }

  /** A ground's id, `water`, or nothing off the edge of the world. */
  groundAt(x: number, z: number): string {
    const { terrain } = this
    const tile = tileAt(terrain, x, z)
    if (tile === NO_TILE) return ''
    if (waterDepth(terrain, tile) > 0) return 'water'
    return terrain.biome.grounds[this.groundOf(tile)]?.id ?? ''
  }

  /** How the ground or the water at a point slows a body, and how loud it makes its steps. */
  footingAt(x: number, z: number): Footing {
    return this.footingOf(tileAt(this.terrain, x, z))
  }

  footingOf(tile: number): Footing {
    const { terrain } = this
    if (tile === NO_TILE) return NO_FOOTING
    if (waterDepth(terrain, tile) > 0) return terrain.biome.water.walk
    return terrain.biome.grounds[this.groundOf(tile)]?.walk ?? NO_FOOTING
  }

  /** The best cover, from 0 to 1, that a prop gives a body at a point. */
  coverAt(x: number, z: number): number {
    let best = 0
    this.propsNear(x, z, COVER_REACH_M, (prop) => {
      best = Math.max(best, this.kindOf(prop).cover)
    })
    return best
  }

  /** Visits each standing prop whose edge is within reach of a point: a wide one, several times. */
  propsNear(x: number, z: number, reachM: number, visit: (prop: number) => void): void {
    const { terrain } = this
    for (const tile of tilesAround(terrain, x, z, reachM)) {
      const prop = terrain.propAt[tile] ?? NO_PROP
      if (!this.stands(prop)) continue
      const apart = hypot((terrain.props.x[prop] ?? 0) - x, (terrain.props.z[prop] ?? 0) - z)
      if (apart <= reachM + this.kindOf(prop).radiusM) visit(prop)
    }
  }
}
