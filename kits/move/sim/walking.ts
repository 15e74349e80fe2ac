import { clamp, hypot, radians, wrapAngle } from '#engine/base/maths'
import type { Entity } from '#engine/expr/value'
import type { KitContext } from '#engine/sim/kit-sim'
import type { Land } from '../../world_tiles/land'
import { isWithin } from '../../world_tiles/nav/paths'
import type { Crowd } from '../../world_tiles/sim/crowd'
import type kit from '../kit'
import type { Bodies } from './bodies'
import { LONGEST_STEP_M, Slider } from './slide'

/** A body rises and sinks to each new level at this rate, and does not jump to it. */
const CLIMB_MPS = 4
/** Following a path, it slows to this share while it faces more than a quarter turn away. */
const TURNING_SHARE = 0.25
const PATIENCE_SEC = 0.75
/** The most that any body covers in a tick, which bounds the steps of one that is tuned wild. */
const FURTHEST_M = 16

/** The system that moves every body, one tick at a time. It allocates only when a path changes. */
export class Walking {
  private readonly slider = new Slider()
  private readonly tickSec: number

  constructor(
    private readonly bodies: Bodies,
    private readonly emit: KitContext<typeof kit>['emit'],
  ) {
    this.tickSec = 1 / bodies.sim.tickHz
  }

  step(): void {
    const { sim, world, move } = this.bodies
    const { land, crowd } = world
    const { slots } = move.bodies
    crowd.sort()
    for (let at = 0; at < slots.length; at++) {
      const entity = slots[at] ?? 0
      if (sim.entities.isAlive(entity) && sim.isHere(entity)) this.stepBody(entity, land, crowd)
    }
    crowd.stir()
  }

  private stepBody(entity: Entity, land: Land, crowd: Crowd): void {
    const { bodies, tickSec } = this
    const { state } = bodies
    let coveredM = 0
    if (bodies.isHeld(entity)) {
      const east = state.dashX.get(entity) * tickSec
      coveredM = this.shift(entity, east, state.dashZ.get(entity) * tickSec, land, crowd)
    } else {
      const offCourse = this.turn(entity)
      coveredM = state.going.get(entity)
        ? this.followPath(entity, offCourse, land, crowd)
        : this.followWish(entity, land, crowd)
      this.pace(entity, coveredM, land)
    }
    state.wishX.set(entity, 0)
    state.wishZ.set(entity, 0)
    state.speedMps.set(entity, coveredM * bodies.sim.tickHz)

    const { x, y, z } = bodies.sim.entities
    const climbM = CLIMB_MPS * tickSec
    const ground = land.heightAt(x.get(entity), z.get(entity))
    y.set(entity, clamp(ground, y.get(entity) - climbM, y.get(entity) + climbM))
  }

  /** Returns how far it has still to turn. */
  private turn(entity: Entity): number {
    const { sim, state, move } = this.bodies
    const { facing } = sim.entities
    const heading = state.heading.get(entity)
    if (facing.get(entity) === heading) return 0
    const left = wrapAngle(heading - facing.get(entity))
    const most = radians(Math.max(0, move.params(entity).turnDegPerSec.of(entity))) * this.tickSec
    const isThere = Math.abs(left) <= most
    facing.set(entity, isThere ? heading : wrapAngle(facing.get(entity) + Math.sign(left) * most))
    return isThere ? 0 : Math.abs(left) - most
  }

  /** How far its gait carries it in a tick, over the ground that it is on. */
  private reachOf(entity: Entity, land: Land): number {
    const { sim, state, move } = this.bodies
    const params = move.params(entity)
    const gait = state.gait.get(entity)
    const gaitMul =
      gait === 'walk' ? 1 : (gait === 'run' ? params.runMul : params.sneakMul).of(entity)
    const { speedMul } = land.footingAt(sim.entities.x.get(entity), sim.entities.z.get(entity))
    return clamp(params.speedMps.of(entity) * gaitMul * speedMul * this.tickSec, 0, FURTHEST_M)
  }

  private followWish(entity: Entity, land: Land, crowd: Crowd): number {
    const east = this.bodies.state.wishX.get(entity)
    const south = this.bodies.state.wishZ.get(entity)
    if (east === 0 && south === 0) return 0
    const reachM = this.reachOf(entity, land)
    return this.shift(entity, east * reachM, south * reachM, land, crowd)
  }

  private followPath(entity: Entity, offCourse: number, land: Land, crowd: Crowd): number {
    const { bodies } = this
    const { state } = bodies
    const x = bodies.sim.entities.x.get(entity)
    const z = bodies.sim.entities.z.get(entity)
    const corners = state.corners.get(entity)
    const corner = corners[0]
    const isThere = isWithin(land, x, z, state.goal.get(entity), state.withinM.get(entity))
    if (isThere || !corner) {
      bodies.finish(entity, isThere)
      return 0
    }
    const leftM = hypot(corner.x - x, corner.z - z)
    const reachM = this.reachOf(entity, land) * (offCourse > Math.PI / 2 ? TURNING_SHARE : 1)
    const share = leftM > reachM ? reachM / leftM : 1
    const coveredM = this.shift(entity, (corner.x - x) * share, (corner.z - z) * share, land, crowd)
    if (share === 1) bodies.follow(entity, corners.slice(1))
    else this.watchHeadway(entity, leftM - bodies.distanceTo(entity, corner) >= reachM / 8)
    return coveredM
  }

  /** One that is stuck on a corner tries the next, and one that is stuck on the last gives up. */
  private watchHeadway(entity: Entity, isGaining: boolean): void {
    const { bodies } = this
    const { stuckTicks, corners } = bodies.state
    const stuck = Math.max(0, stuckTicks.get(entity) + (isGaining ? -1 : 2))
    const givesUp = stuck * this.tickSec > 2 * PATIENCE_SEC
    stuckTicks.set(entity, givesUp ? 0 : stuck)
    if (givesUp) bodies.follow(entity, corners.get(entity).slice(1))
  }

  /** Moves it as far as it can go, and returns how far that was. */
  private shift(entity: Entity, east: number, south: number, land: Land, crowd: Crowd): number {
    const { slider, bodies } = this
    const { entities } = bodies.sim
    const steps = Math.ceil(Math.min(hypot(east, south), FURTHEST_M) / LONGEST_STEP_M)
    if (steps === 0) return 0
    const isSolid = (bodies.solidRadii[entities.kindOf(entity).index] ?? -1) >= 0
    slider.x = entities.x.get(entity)
    slider.z = entities.z.get(entity)
    slider.radiusM = bodies.radiusOf(entity)
    for (let step = 0; step < steps; step++) {
      slider.step(east / steps, south / steps)
      if (isSolid) this.avoidOthers(entity, crowd)
      slider.settle(land)
    }
    const coveredM = bodies.distanceTo(entity, slider)
    entities.x.set(entity, slider.x)
    entities.z.set(entity, slider.z)
    return coveredM
  }

  private avoidOthers(entity: Entity, crowd: Crowd): void {
    const { slider, bodies } = this
    const { entities } = bodies.sim
    const count = crowd.gather(slider.x, slider.z, slider.radiusM + bodies.widestM)
    for (let at = 0; at < count; at++) {
      const other = crowd.found[at] ?? entity
      const radiusM =
        other === entity ? -1 : (bodies.solidRadii[entities.kindOf(other).index] ?? -1)
      if (radiusM < 0) continue
      slider.avoid(entities.x.get(other), entities.z.get(other), slider.radiusM + radiusM)
    }
  }

  private pace(entity: Entity, coveredM: number, land: Land): void {
    if (coveredM === 0) return
    const { sim, state, move } = this.bodies
    const { strideM, footsteps } = move.params(entity)
    const before = state.stride.get(entity)
    const after = before + coveredM / strideM
    state.stride.set(entity, after - Math.floor(after))
    if (!footsteps || Math.floor(after * 2) === Math.floor(before * 2)) return
    const ground = land.groundAt(sim.entities.x.get(entity), sim.entities.z.get(entity))
    this.emit['move.stepped']({ self: entity, ground, gait: state.gait.get(entity) })
  }
}
