import { atan2, hypot } from '#engine/base/maths'
import { sceneOf, vec3, type Vec3 } from '#engine/base/vec3'
import { NOBODY, type Entity } from '#engine/expr/value'
import { archetype } from '#engine/kit/documents/entities'
import type { Expr } from '#engine/kit/linked'
import type { KitContext } from '#engine/sim/kit-sim'
import { ConstantExpr } from '#engine/sim/link/linked-expr'
import type { Subject } from '#engine/sim/pilot'
import type { Sim } from '#engine/sim/sim'
import type { Spot } from '../../world_tiles/nav/lines'
import { findPath, type Path } from '../../world_tiles/nav/paths'
import type { World } from '../../world_tiles/sim/world'
import { centreOf, NO_PROP, propOfSubject, tilesAround } from '../../world_tiles/terrain'
import { USUAL_RADIUS_M, type default as kit } from '../kit'
import type { Gait } from '../tasks'
import { Neighbours } from './neighbours'
import type { Goal, Passages } from './passages'

type Components = KitContext<typeof kit>['components']

export interface Errand {
  readonly withinM: number
  readonly gait: Gait
  /** Settles what is emitted at the end. */
  readonly reason: 'task' | 'order' | 'click' | 'door'
  /** How many tiles to try before settling for the nearest. Left out, enough for a chase. */
  readonly mostTiles?: number
}

/** A task looks only this far for a way, and looks again when it gets there. */
const CHASE_TILES = 800

/** How far to either side of the straight way a path takes account of bodies. */
const DETOUR_M = 4
const BESIDE_M = 0.8
const NO_CORNERS: readonly Spot[] = []

/** What other kits may ask of a body. All but its size is for entities with `move`. */
export class Bodies {
  readonly move: Components['move']
  readonly body: Components['body']
  readonly state: Components['move']['state']
  /** By the index of the archetype. */
  readonly radii: Float64Array
  readonly widestM: number
  /** The archetypes whose bodies stay where they are put, so that no path leads through one. */
  readonly fixed: Set<string>
  readonly neighbours: Neighbours
  passages: Passages | undefined
  /** By the index of the archetype. Only an Expr has to be asked. */
  private readonly solidity: readonly (boolean | Expr<boolean>)[]

  constructor(
    readonly sim: Sim,
    readonly world: World,
    { move, body }: Components,
    private readonly emit: KitContext<typeof kit>['emit'],
  ) {
    this.move = move
    this.body = body
    this.state = move.state
    const archetypes = sim.game.all(archetype).map(({ id }) => id)
    const shapes = archetypes.map((id) => body.paramsOf(id))
    this.radii = Float64Array.from(shapes, (shape) => shape?.radiusM ?? USUAL_RADIUS_M)
    this.solidity = shapes.map((shape) =>
      shape?.solid instanceof ConstantExpr ? shape.solid.read() === true : (shape?.solid ?? false),
    )
    const solids = archetypes.filter((_, at) => this.solidity[at])
    this.fixed = new Set(solids.filter((id) => !move.paramsOf(id)))
    this.widestM = this.radii.reduce((a, b) => Math.max(a, b), 0)
    this.neighbours = new Neighbours(this, solids)
  }

  radiusOf(entity: Entity): number {
    return this.radii[this.sim.entities.kindOf(entity).index] ?? 0
  }

  /** Its radius while it is solid, and else -1. */
  solidRadiusOf(entity: Entity): number {
    return this.isSolid(entity) ? this.radiusOf(entity) : -1
  }

  isSolid(entity: Entity): boolean {
    const solid = this.solidity[this.sim.entities.kindOf(entity).index] ?? false
    return solid === true || (solid !== false && solid.of(entity))
  }

  radiusOfArchetype(arch: string): number {
    return this.radii[this.sim.entities.kinds.get(arch)?.index ?? 0] ?? 0
  }

  /** The radius of an entity or a prop. A place has none. */
  radiusOfSubject({ id, entity }: Subject): number {
    if (entity !== NOBODY) return this.radiusOf(entity)
    const { land } = this.world
    const prop = propOfSubject(land.terrain, id)
    return prop === NO_PROP ? 0 : land.kindOf(prop).radiusM
  }

  /** How near its middle a walk up to something ends. */
  besideM(subject: Subject): number {
    const radiusM = this.radiusOfSubject(subject)
    return radiusM > 0 ? radiusM + BESIDE_M : BESIDE_M / 2
  }

  /** Metres over the ground, whatever the difference in height. */
  distanceTo(entity: Entity, { x, z }: Spot): number {
    const { entities } = this.sim
    return hypot(x - entities.x.get(entity), z - entities.z.get(entity))
  }

  /** For one tick, and in place of any path. A direction shorter than 1 is a share of its speed. */
  steer(entity: Entity, east: number, south: number, gait: Gait = 'walk'): void {
    const length = Math.max(1, hypot(east, south))
    this.stop(entity)
    this.state.wishX.set(entity, east / length + 0)
    this.state.wishZ.set(entity, south / length + 0)
    this.state.gait.set(entity, gait)
    if (east !== 0 || south !== 0) this.state.heading.set(entity, atan2(south, east))
  }

  /** Starts it turning towards a point, at its own rate. */
  face(entity: Entity, { x, z }: Spot): void {
    const { entities } = this.sim
    const east = x - entities.x.get(entity)
    const south = z - entities.z.get(entity)
    if (east !== 0 || south !== 0) this.state.heading.set(entity, atan2(south, east))
  }

  /** Turns it at once. */
  setFacing(entity: Entity, facing: number): void {
    this.sim.entities.facing.set(entity, facing)
    if (this.move.has(entity)) this.state.heading.set(entity, facing)
  }

  /** Puts any entity somewhere else at once, in its own scene unless another is given. */
  setDown(entity: Entity, { x, z }: Spot, scene?: string): void {
    this.world.put(entity, x, z, scene)
    if (this.move.has(entity)) this.stop(entity)
  }

  /** A point as a body's goal. One that knows no scene is in the body's own. */
  goalAt(entity: Entity, at: Vec3, withinM: number): Goal {
    return { x: at.x, z: at.z, withinM, scene: sceneOf(at) ?? this.sim.entities.scene.get(entity) }
  }

  /** Orders it to a goal in any scene. It stands still if that is another, and no door leads there. */
  send(entity: Entity, goal: Goal, gait: Gait): boolean {
    if (this.passages?.send(entity, goal, gait)) return true
    const isHere = goal.scene === this.sim.entities.scene.get(entity)
    if (isHere) this.walkTo(entity, goal, { withinM: goal.withinM, gait, reason: 'order' })
    else this.stop(entity)
    return isHere
  }

  /** Sets it on a path, which it follows until told otherwise. Says whether that leads all the way. */
  walkTo(entity: Entity, goal: Spot, errand: Errand): boolean {
    const { state } = this
    const { withinM, gait, reason, mostTiles = reason === 'task' ? CHASE_TILES : Infinity } = errand
    const { corners, arrives } = this.pathFor(entity, goal, withinM, mostTiles)
    this.stop(entity)
    state.going.set(entity, true)
    state.reason.set(entity, reason)
    state.gait.set(entity, gait)
    state.goalX.set(entity, goal.x)
    state.goalZ.set(entity, goal.z)
    state.withinM.set(entity, withinM)
    const way = corners.length > 0 ? corners : [goal]
    state.corners.set(
      entity,
      way.map(({ x, z }) => ({ x, z })),
    )
    this.turnCorner(entity)
    return arrives
  }

  /** A path for it that goes round the solid bodies that are standing still, bar one at the goal. */
  pathFor(entity: Entity, goal: Spot, withinM: number, mostTiles = Infinity): Path {
    const { entities } = this.sim
    const scene = entities.scene.get(entity)
    const { land, crowd } = this.world.scene(scene)
    const from = entities.pos(entity)
    const shunned = new Set(entity === this.sim.player ? this.passages?.doorTiles(scene) : [])
    const aroundM = this.distanceTo(entity, goal) / 2 + DETOUR_M
    const midway = [(from.x + goal.x) / 2, (from.z + goal.z) / 2] as const
    for (const other of crowd.near(...midway, aroundM)) {
      const radiusM = this.solidRadiusOf(other)
      const isInTheWay = radiusM >= 0 && other !== entity && this.state.speedMps.get(other) === 0
      if (!isInTheWay || this.distanceTo(other, goal) <= radiusM) continue
      for (const tile of this.tilesUnder(other)) shunned.add(tile)
    }
    const barred = () => (this.isSolid(entity) ? this.barredTiles(scene, goal) : [])
    return findPath(land, from, goal, { withinM, mostTiles, shunned, barred })
  }

  /** The tiles whose middles lie inside a fixed body that is solid now, bar one at the goal. */
  private barredTiles(scene: string, goal: Spot): number[] {
    const { entities } = this.sim
    const { terrain } = this.world.scene(scene).land
    const all = [...this.fixed].flatMap((arch) => entities.ofArchetype(arch).living())
    return all.flatMap((entity) => {
      const radiusM = entities.scene.get(entity) === scene ? this.solidRadiusOf(entity) : -1
      if (radiusM < 0 || this.distanceTo(entity, goal) <= radiusM) return []
      const isInside = (tile: number) => this.distanceTo(entity, centreOf(terrain, tile)) <= radiusM
      return this.tilesUnder(entity).filter(isInside)
    })
  }

  /** The tiles in whose middles a body of the usual size would touch it. */
  tilesUnder(entity: Entity): number[] {
    const { terrain } = this.world.landOf(entity)
    const { x, z } = this.sim.entities.pos(entity)
    const reachM = this.radiusOf(entity) + USUAL_RADIUS_M
    const tiles = tilesAround(terrain, x, z, reachM)
    return tiles.filter((tile) => this.distanceTo(entity, centreOf(terrain, tile)) < reachM)
  }

  goalOf(entity: Entity): Vec3 {
    const x = this.state.goalX.get(entity)
    const z = this.state.goalZ.get(entity)
    return vec3(x, this.world.landOf(entity).heightAt(x, z), z)
  }

  /** Heads for the next corner of its path. Says whether there was one. */
  turnCorner(entity: Entity): boolean {
    const { state } = this
    const [next, ...rest] = state.corners.get(entity)
    if (!next) return false
    state.nextX.set(entity, next.x)
    state.nextZ.set(entity, next.z)
    state.corners.set(entity, rest)
    state.stuckTicks.set(entity, 0)
    this.face(entity, next)
    return true
  }

  /** Ends its path, and tells whoever sent it. */
  finish(entity: Entity, isThere: boolean): void {
    const reason = this.state.reason.get(entity)
    this.stop(entity)
    if (reason === 'click') this.emit['move.reached_click']({ self: entity })
    else if (reason === 'order' && isThere) this.emit['move.arrived']({ self: entity })
    else if (reason === 'order') this.giveUp(entity)
    else if (reason === 'door' && !this.passages?.isAtDoor(entity)) this.giveUp(entity)
  }

  /** Ends an order that it cannot carry out. */
  giveUp(entity: Entity): void {
    this.stop(entity)
    this.state.reason.set(entity, 'thwarted')
    this.emit['move.gave_up']({ self: entity })
  }

  /** Drops its path and its steering. */
  stop(entity: Entity): void {
    const { state } = this
    state.wishX.set(entity, 0)
    state.wishZ.set(entity, 0)
    if (!state.going.get(entity)) return
    state.going.set(entity, false)
    state.corners.set(entity, NO_CORNERS)
    state.stuckTicks.set(entity, 0)
  }

  /** It cannot walk or turn until so many ticks after this one have passed. It keeps its path. */
  hold(entity: Entity, ticks: number): void {
    this.dash(entity, 0, 0, ticks)
  }

  /** Holds it, and carries it meanwhile at a velocity, in place of any earlier hold or dash. */
  dash(entity: Entity, eastMps: number, southMps: number, ticks: number): void {
    this.state.heldUntil.set(entity, this.sim.tick + ticks)
    this.state.dashX.set(entity, eastMps + 0)
    this.state.dashZ.set(entity, southMps + 0)
  }

  isHeld(entity: Entity): boolean {
    return this.sim.tick <= this.state.heldUntil.get(entity)
  }

  /** Gives it a quarry, and the point where it believes that to be: by default, the true one. */
  setQuarry(entity: Entity, quarry: Entity, at?: Vec3): void {
    this.state.quarry.set(entity, quarry)
    if (quarry !== NOBODY) this.state.lastKnown.set(entity, at ?? this.sim.entities.pos(quarry))
  }
}
