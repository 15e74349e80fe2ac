import { atan2, clamp, hypot } from '#engine/base/maths'
import { NOBODY, Scope, type Entity } from '#engine/expr/value'
import type { KitContext } from '#engine/sim/kit-sim'
import type { Bodies } from '../../move/sim/bodies'
import { Slider } from '../../move/sim/slide'
import type { Land } from '../../world_tiles/land'
import type { Crowd } from '../../world_tiles/sim/crowd'
import { NO_TILE, tileAt } from '../../world_tiles/terrain'
import type kit from '../kit'
import { Headings } from './headings'
import type { News } from './news'
import { Sweep, topOf } from './sweep'

type Motion = KitContext<typeof kit>['components']['motion']
type Params = ReturnType<Motion['params']>

/** Across the largest world in one tick. It keeps a speed that is tuned wild a finite matter. */
const FURTHEST_M = 4096
const CLIMB_MPS = 6
/** The cosine of four degrees. It turns only to a goal that is further aside, as turning is dear. */
const NEARLY_AHEAD = 0.9976

/** The system that moves all that has `motion`. The move in hand is in `sweep`, so none is boxed. */
export class Flight {
  private readonly slider: Slider
  private readonly sweep: Sweep
  private readonly headings: Headings
  private readonly scope = new Scope()
  /** Where the one in hand began this tick. */
  private fromX = 0
  private fromZ = 0

  constructor(
    private readonly bodies: Bodies,
    private readonly motion: Motion,
    private readonly news: News,
  ) {
    this.slider = new Slider(bodies)
    this.sweep = new Sweep(bodies)
    this.headings = new Headings(bodies.sim.entities)
  }

  step(): void {
    const { sim, world } = this.bodies
    const { slots, count } = this.motion.bodies
    if (count === 0) return
    const { land, crowd } = world
    // Stale whether or not anyone has looked since the last move, so that looking changes nothing.
    crowd.stir()
    for (let at = 0; at < slots.length; at++) {
      const entity = slots[at] ?? 0
      if (!sim.entities.isAlive(entity)) continue
      if (sim.isHere(entity)) this.fly(entity, land, crowd)
      const endsAt = this.motion.state.endsAt.get(entity)
      if (endsAt >= 0 && sim.tick >= endsAt) this.news.expired(entity)
    }
    crowd.stir()
  }

  private fly(entity: Entity, land: Land, crowd: Crowd): void {
    const { x, z } = this.bodies.sim.entities
    const { blocked } = this.motion.state
    const params = this.motion.params(entity)
    this.fromX = x.data[entity] ?? 0
    this.fromZ = z.data[entity] ?? 0
    const isBlocked = this.aim(entity, params) && this.go(entity, params, land, crowd)
    // Each bounce is news, and leaning on a wall is news only once.
    if (isBlocked && (params.atWall === 'bounce' || !blocked.get(entity))) this.news.hitWall(entity)
    blocked.set(entity, isBlocked)
    this.measure(entity)
  }

  private measure(entity: Entity): void {
    const { entities, tickHz } = this.bodies.sim
    const { speedMps, travelledM } = this.motion.state
    const coveredM = hypot(entities.x.get(entity) - this.fromX, entities.z.get(entity) - this.fromZ)
    speedMps.set(entity, coveredM * tickHz)
    travelledM.set(entity, travelledM.get(entity) + coveredM)
  }

  /** Works out this tick's move, and says whether there is one. */
  private aim(entity: Entity, { speedMps, toward }: Params): boolean {
    const { sweep, scope, headings } = this
    const { entities, tickHz } = this.bodies.sim
    scope.self = entity
    const reachM = clamp(speedMps.readOr(scope, 0) / tickHz, 0, FURTHEST_M)
    if (reachM === 0) return false
    const goal = toward ? toward.readOr(scope, NOBODY) : NOBODY
    headings.look(entity)
    if (goal === NOBODY) {
      sweep.east = headings.east * reachM
      sweep.south = headings.south * reachM
      return true
    }
    const east = (typeof goal === 'number' ? entities.x.get(goal) : goal.x) - entities.x.get(entity)
    const south =
      (typeof goal === 'number' ? entities.z.get(goal) : goal.z) - entities.z.get(entity)
    const apartM = hypot(east, south)
    const share = Math.min(1, reachM / apartM)
    sweep.east = east * share
    sweep.south = south * share
    if (sweep.east === 0 && sweep.south === 0) return false
    const isFacing = east * headings.east + south * headings.south >= apartM * NEARLY_AHEAD
    if (!isFacing) this.bodies.setFacing(entity, atan2(south, east))
    return true
  }

  /** Makes the move, and says whether a wall was in the way. */
  private go(entity: Entity, { atWall }: Params, land: Land, crowd: Crowd): boolean {
    const manner = atWall ?? (this.bodies.isSolid(entity) ? 'slide' : 'stop')
    if (manner === 'slide') return this.slide(entity, land, crowd)
    const { sweep } = this
    const { x, y, z } = this.bodies.sim.entities
    if (manner !== 'pass') sweep.run(entity, land, crowd)
    const share = manner === 'pass' ? 1 : sweep.share
    x.set(entity, x.get(entity) + sweep.east * share)
    z.set(entity, z.get(entity) + sweep.south * share)
    const { terrain } = land
    const tile = tileAt(terrain, x.get(entity), z.get(entity))
    if (tile !== NO_TILE && !terrain.walls?.[tile]) {
      const climbM = CLIMB_MPS / this.bodies.sim.tickHz
      const top = topOf(terrain, tile) * terrain.biome.levelHeightM
      y.set(entity, clamp(top, y.get(entity) - climbM, y.get(entity) + climbM))
    }
    if (manner === 'bounce' && sweep.met !== 'nothing') this.rebound(entity)
    return manner !== 'pass' && sweep.met === 'wall'
  }

  private slide(entity: Entity, land: Land, crowd: Crowd): boolean {
    const { slider, sweep } = this
    slider.takeUp(entity, land)
    slider.east = sweep.east
    slider.south = sweep.south
    slider.slide(land, crowd)
    slider.settle(land)
    return slider.metLand
  }

  private rebound(entity: Entity): void {
    const { east, south, outX, outZ } = this.sweep
    const twice = 2 * (east * outX + south * outZ)
    this.bodies.setFacing(entity, atan2(south - twice * outZ, east - twice * outX))
  }
}
