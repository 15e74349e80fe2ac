import { clamp, hypot, radians, wrapAngle } from '#engine/base/maths'
import type { Entity } from '#engine/expr/value'
import type { KitContext } from '#engine/sim/kit-sim'
import type { Land } from '../../world_tiles/land'
import { isWithin } from '../../world_tiles/nav/paths'
import type { Crowd } from '../../world_tiles/sim/crowd'
import type kit from '../kit'
import type { Bodies } from './bodies'
import { Slider } from './slide'

/** Following a path, it slows to this share while it faces more than a quarter turn away. */
const TURNING_SHARE = 0.25
const PATIENCE_SEC = 0.75
/** Lets a walk to within 0 m arrive, whatever the rounding. */
const SLACK_M = 1e-6

/**
 * The system that moves every body. Distances go from step to step in fields, and not as arguments,
 * which an engine would box: so nothing is allocated until a path changes.
 */
export class Walking {
  private readonly slider: Slider
  private readonly tickSec: number
  /** How far the gait of the body in hand carries it in this tick. */
  private reachM = 0

  constructor(
    private readonly bodies: Bodies,
    private readonly emit: KitContext<typeof kit>['emit'],
  ) {
    this.tickSec = 1 / bodies.sim.tickHz
    this.slider = new Slider(bodies)
  }

  step(): void {
    const { sim, world, move } = this.bodies
    const { land, crowd } = world
    const { slots } = move.bodies
    // Stale whether or not anyone has looked since the last move, so that looking changes nothing.
    crowd.stir()
    for (let at = 0; at < slots.length; at++) {
      const entity = slots[at] ?? 0
      if (!sim.entities.isAlive(entity)) continue
      if (sim.isHere(entity)) this.stepBody(entity, land, crowd)
      else this.stepAway(entity)
    }
    crowd.stir()
  }

  /** Away from the player only a body under orders walks, so that it still gets where it was sent. */
  private stepAway(entity: Entity): void {
    const { sim, world, state } = this.bodies
    if (!state.going.get(entity) || state.reason.get(entity) === 'task') return
    const { land, crowd } = world.scene(sim.entities.scene.get(entity))
    this.stepBody(entity, land, crowd)
    crowd.stir()
  }

  private stepBody(entity: Entity, land: Land, crowd: Crowd): void {
    const { bodies, slider, tickSec } = this
    const { state, sim } = bodies
    slider.takeUp(entity, land)
    if (bodies.isHeld(entity)) {
      slider.east = state.dashX.get(entity) * tickSec
      slider.south = state.dashZ.get(entity) * tickSec
      slider.slide(land, crowd)
    } else {
      const isFacingAway = this.turn(entity)
      if (state.going.get(entity)) this.followPath(entity, isFacingAway, land, crowd)
      else this.followWish(entity, land, crowd)
      if (slider.coveredM > 0) this.pace(entity, land)
      else slider.emerge(land, crowd)
    }
    state.wishX.set(entity, 0)
    state.wishZ.set(entity, 0)
    state.speedMps.set(entity, slider.coveredM * sim.tickHz)
    slider.settle(land)
  }

  /** Says whether it has more than a quarter turn still to go. */
  private turn(entity: Entity): boolean {
    const { sim, state, move } = this.bodies
    const { facing } = sim.entities
    const heading = state.heading.get(entity)
    if (facing.get(entity) === heading) return false
    const left = wrapAngle(heading - facing.get(entity))
    const most = radians(Math.max(0, move.params(entity).turnDegPerSec.of(entity))) * this.tickSec
    const isThere = Math.abs(left) <= most
    facing.set(entity, isThere ? heading : wrapAngle(facing.get(entity) + Math.sign(left) * most))
    return Math.abs(left) - most > Math.PI / 2
  }

  private measureReach(entity: Entity, land: Land): void {
    const { state, move } = this.bodies
    const { speedMps, runMul, sneakMul } = move.params(entity)
    const gait = state.gait.get(entity)
    const gaitMul = gait === 'walk' ? 1 : (gait === 'run' ? runMul : sneakMul).of(entity)
    const { speedMul } = land.footingOf(this.slider.tile)
    this.reachM =
      clamp(speedMps.of(entity) * gaitMul, 0, Number.MAX_SAFE_INTEGER) * speedMul * this.tickSec
  }

  private followWish(entity: Entity, land: Land, crowd: Crowd): void {
    const { wishX, wishZ } = this.bodies.state
    if (wishX.get(entity) === 0 && wishZ.get(entity) === 0) return
    this.measureReach(entity, land)
    this.slider.east = wishX.get(entity) * this.reachM
    this.slider.south = wishZ.get(entity) * this.reachM
    this.slider.slide(land, crowd)
  }

  private followPath(entity: Entity, isFacingAway: boolean, land: Land, crowd: Crowd): void {
    const { bodies, slider } = this
    const { nextX, nextZ, stuckTicks } = bodies.state
    if (this.isThere(entity, land)) return bodies.finish(entity, true)
    this.measureReach(entity, land)
    const reachM = this.reachM * (isFacingAway ? TURNING_SHARE : 1)
    const leftM = hypot(nextX.get(entity) - slider.x, nextZ.get(entity) - slider.z)
    const share = leftM > reachM ? reachM / leftM : 1
    slider.east = (nextX.get(entity) - slider.x) * share
    slider.south = (nextZ.get(entity) - slider.z) * share
    slider.slide(land, crowd)

    // One that is stuck on a corner tries the next, and one that is stuck on the last gives up.
    const gainedM = leftM - hypot(nextX.get(entity) - slider.x, nextZ.get(entity) - slider.z)
    const stuck = Math.max(0, stuckTicks.get(entity) + (gainedM >= reachM / 8 ? -1 : 1))
    stuckTicks.set(entity, stuck)
    if (share < 1 && stuck * this.tickSec <= PATIENCE_SEC) return
    if (!bodies.turnCorner(entity)) bodies.finish(entity, this.isThere(entity, land))
  }

  private isThere(entity: Entity, land: Land): boolean {
    const { goalX, goalZ, withinM } = this.bodies.state
    const { x, z } = this.slider
    const nearM = withinM.get(entity) + SLACK_M
    const isNear = hypot(goalX.get(entity) - x, goalZ.get(entity) - z) <= nearM
    return isNear && isWithin(land, x, z, this.bodies.goalOf(entity), nearM)
  }

  private pace(entity: Entity, land: Land): void {
    const { state, move } = this.bodies
    const { strideM, footsteps } = move.params(entity)
    const before = state.stride.get(entity)
    const after = before + this.slider.coveredM / strideM
    state.stride.set(entity, after - Math.floor(after))
    if (!footsteps || Math.floor(after * 2) === Math.floor(before * 2)) return
    const ground = land.groundAt(this.slider.x, this.slider.z)
    this.emit['move.stepped']({ self: entity, ground, gait: state.gait.get(entity) })
  }
}
