import { Failure } from '#engine/base/failure'
import { hypot } from '#engine/base/maths'
import { NOBODY, type Entity } from '#engine/expr/value'
import type { KitContext } from '#engine/sim/kit-sim'
import type { Intent } from '#engine/sim/pilot'
import type { Bodies } from '../../move/sim/bodies'
import { Guide, stickToward } from '../../move/sim/guide'
import type { Goal, Passages } from '../../move/sim/passages'
import type { Gait } from '../../move/tasks'
import type { Spot } from '../../world_tiles/nav/lines'
import { findPath } from '../../world_tiles/nav/paths'
import { tileAt } from '../../world_tiles/terrain'
import type kit from '../kit'
import { doorstep, middleOf, spotsIn, STEP_TO } from '../shapes'
import type { Atlas, Door } from './atlas'
import type { Doors } from './doors'

const ON_STEP_M = 0.35
const IN_DOOR_M = 0.1
const LONGEST_WALK_SEC = 600
const LONGEST_PUSH_SEC = 5

type Position = Spot & { readonly scene: string }

const stepOf = (door: Door): Position => ({
  ...doorstep(door.rect, door.facing),
  scene: door.scene,
})

/** Finds the way through doors, and takes bodies along it a door at a time. */
export class Journeys implements Passages {
  constructor(
    private readonly context: KitContext<typeof kit>,
    private readonly bodies: Bodies,
    private readonly atlas: Atlas,
    private readonly doors: Doors,
  ) {
    const { sim, tables } = context
    sim.spawner.at('end', (entity) => tables.journeys.delete(sim.entities.id.get(entity)))
  }

  send(entity: Entity, goal: Goal, gait: Gait): boolean {
    const { sim, tables } = this.context
    const door = this.firstDoor(entity, goal)
    if (!door) return false
    const { scene, x, z, withinM } = goal
    tables.journeys.set(sim.entities.id.get(entity), { door: door.id, scene, x, z, withinM, gait })
    this.bodies.walkTo(entity, middleOf(door.rect), { withinM: IN_DOOR_M, gait, reason: 'door' })
    return true
  }

  isAtDoor(entity: Entity): boolean {
    const { sim, tables } = this.context
    const journey = tables.journeys.get(sim.entities.id.get(entity))
    const door = journey && this.atlas.all.doors.get(journey.door)
    return door !== undefined && this.doors.isIn(entity, door)
  }

  *lead(goal: Goal): Generator<Intent, boolean, void> {
    const door = this.firstDoor(this.context.sim.player, goal)
    if (door) yield* this.enter(door)
    return door !== undefined
  }

  doorTiles(scene: string): number[] {
    const { terrain } = this.bodies.world.scene(scene).land
    const spots = this.atlas.in(scene).doors.flatMap(({ rect }) => spotsIn(rect))
    return spots.map(({ x, z }) => tileAt(terrain, x, z))
  }

  routeOf(entity: Entity): readonly Spot[] {
    const { entities } = this.context.sim
    const resident = this.atlas.all.residents.get(entities.id.get(entity))
    return resident?.scene === entities.scene.get(entity) ? resident.stops : []
  }

  /** A journey ends as soon as anything else steers or stops its body. */
  step(): void {
    const { sim, tables } = this.context
    const { going, reason } = this.bodies.state
    for (const [id, { door: doorId, gait, ...goal }] of Array.from(tables.journeys.rows)) {
      const entity = sim.entities.find(id)
      const door = this.atlas.all.doors.get(doorId)
      const isOnIt = door && entity !== NOBODY && reason.get(entity) === 'door'
      const isThere = isOnIt && this.doors.isIn(entity, door)
      if (isOnIt && !isThere && going.get(entity)) continue
      tables.journeys.delete(id)
      if (!isThere) continue
      const goesOn = this.doors.attempt(entity, door) && this.bodies.send(entity, goal, gait)
      if (!goesOn) this.bodies.giveUp(entity)
    }
  }

  /** Works the stick to take the player through a door of their scene. */
  *enter(door: Door): Generator<Intent, void, void> {
    if (yield* this.push(door)) return
    const { sim } = this.context
    const said = door.to === undefined ? 'It leads nowhere.' : door.otherwise.of(sim.player)
    const hint = 'See that the player has its key, and that its "when" holds.'
    throw new Failure('map.door_shut', `The door "${door.id}" will not open: ${said}`, hint)
  }

  /** The same, and says whether it opened. */
  *push(door: Door): Generator<Intent, boolean, void> {
    const { sim, state } = this.context
    const guide = new Guide(this.bodies)
    const name = `door:${door.id}`
    const hasPassed = () =>
      sim.events.emitted.some(
        ({ id, fields }) => id === 'door.passed' && fields.self === sim.player,
      )
    for (let left = sim.game.ticks(LONGEST_WALK_SEC); left > 0; left--) {
      const move = guide.toward(stepOf(door), ON_STEP_M, name)
      if (!move) break
      yield { move }
    }
    const { x, z } = middleOf(door.rect)
    const out = STEP_TO[door.facing]
    for (let left = sim.game.ticks(LONGEST_PUSH_SEC); left > 0; left--) {
      yield { move: stickToward(sim.entities.pos(sim.player), { x: x - out.x, z: z - out.z }) }
      if (hasPassed()) return true
      const isShut = door.to === undefined && this.doors.isIn(sim.player, door)
      if (isShut || state.refusedAt.value === door.id) return false
    }
    const hint = 'See that the player has control, and that nothing solid stands in the door.'
    throw new Failure('move.no_way', `The player cannot get into ${name}.`, hint)
  }

  /** The first of the fewest doors that lead to a goal. None if it takes none, or none leads there. */
  private firstDoor(entity: Entity, goal: Goal): Door | undefined {
    const { entities } = this.context.sim
    const start = { ...entities.pos(entity), scene: entities.scene.get(entity) }
    if (this.atlas.in(start.scene).doors.length === 0) return undefined
    const waiting: { at: Position; first?: Door }[] = [{ at: start }]
    const taken = new Set<Door>()
    for (const { at, first } of waiting) {
      if (this.leads(at, goal, goal.withinM)) return first
      const apartM = (door: Door) => hypot(stepOf(door).x - at.x, stepOf(door).z - at.z)
      for (const door of this.atlas.in(at.scene).doors.toSorted((a, b) => apartM(a) - apartM(b))) {
        const beyond = this.doors.beyond(door)
        if (!beyond || taken.has(door) || !this.doors.opensFor(entity, door)) continue
        if (!this.leads(at, stepOf(door), ON_STEP_M)) continue
        taken.add(door)
        waiting.push({ at: stepOf(beyond), first: first ?? door })
      }
    }
    return undefined
  }

  private leads(from: Position, to: Position, withinM: number): boolean {
    if (from.scene !== to.scene) return false
    return findPath(this.bodies.world.scene(from.scene).land, from, to, { withinM }).arrives
  }
}
