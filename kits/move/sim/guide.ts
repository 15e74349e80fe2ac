import { Failure } from '#engine/base/failure'
import { hypot } from '#engine/base/maths'
import type { Vec3 } from '#engine/base/vec3'
import { NOBODY, type Entity } from '#engine/expr/value'
import type { Ground } from '#engine/sim/input-frame'
import type { Intent, Play, Subject } from '#engine/sim/pilot'
import type { Sim } from '#engine/sim/sim'
import type { Spot } from '../../world_tiles/nav/lines'
import { isWithin } from '../../world_tiles/nav/paths'
import type { Bodies } from './bodies'

const AT_CORNER_M = 0.15
const PATIENCE_SEC = 1
const MOST_SETBACKS = 8
const LONGEST_WALK_SEC = 600

/** Works the stick for a bot or a tour, along a path. It is outside the game, and is no state. */
export class Guide {
  private corners: Spot[] = []
  private planned: Spot | undefined
  private nearestM = Infinity
  private stuckTicks = 0
  private setbacks = 0

  constructor(private readonly bodies: Bodies) {}

  /** This tick's `move`, or undefined once there. The goal may move. Fails if there is no way. */
  toward(goal: Spot, withinM: number, name = 'there'): Ground | undefined {
    const { sim, world, state } = this.bodies
    const player = walkingPlayer(this.bodies)
    const from = sim.entities.pos(player)
    if (isWithin(world.land, from.x, from.z, goal, withinM)) return undefined

    const { planned } = this
    const drift = planned ? hypot(goal.x - planned.x, goal.z - planned.z) : Infinity
    const isStuck = this.stuckTicks > sim.game.ticks(PATIENCE_SEC)
    if (isStuck || this.corners.length === 0 || drift > this.bodies.distanceTo(player, goal) / 8) {
      const path = this.bodies.pathFor(player, goal, withinM)
      if (!path.arrives || (isStuck && ++this.setbacks > MOST_SETBACKS)) throw noWay(name, from)
      this.planned = goal
      this.head([...path.corners])
    }
    const closeM = Math.max(AT_CORNER_M, state.speedMps.get(player) / sim.tickHz)
    const leftM = () => this.bodies.distanceTo(player, this.corners[0] ?? goal)
    while (this.corners.length > 1 && leftM() <= closeM) this.head(this.corners.slice(1))
    if (leftM() < this.nearestM - AT_CORNER_M) {
      this.nearestM = leftM()
      this.stuckTicks = 0
    } else if (!this.bodies.isHeld(player)) this.stuckTicks++
    return stickToward(from, this.corners[0] ?? goal)
  }

  private head(corners: Spot[]): void {
    this.corners = corners
    this.nearestM = Infinity
    this.stuckTicks = 0
  }
}

/** A full push of the stick, on a coarse grid so that a straight walk is one run of equal frames. */
export function stickToward(from: Spot, to: Spot): Ground {
  const length = hypot(to.x - from.x, to.z - from.z) || 1
  const coarse = (part: number) => Math.trunc((part / length) * 128) / 128 + 0
  return [coarse(to.x - from.x), coarse(to.z - from.z)]
}

const noWay = (name: string, { x, z }: Spot) =>
  new Failure(
    'move.no_way',
    `The player finds no way to ${name} from x ${Math.floor(x)}, z ${Math.floor(z)}.`,
    'See that the player has control, and that no cliff, deep water, locked door or solid body cuts it off.',
  )

export function walkingPlayer({ sim, move }: Bodies): Entity {
  if (move.has(sim.player)) return sim.player
  const hint = 'Give the archetype of the player the component "move".'
  throw new Failure('move.cannot_walk', 'There is no player who can walk.', hint)
}

export function subjectNamed(sim: Sim, name: string): Subject {
  const subject = sim.subject(name)
  if (subject) return subject
  const kinds = [...sim.game.vocabulary.subjects.keys()]
  const meant = kinds.map((kind) => `${kind}:${name}`).find((full) => sim.subject(full))
  const hint = meant && `Did you mean "${meant}"?`
  throw new Failure('move.no_way', `There is no ${name} that the player can get to.`, hint)
}

/** Walks the player up to the nearest thing with a name, following it if it moves, and gives it. */
export function* walkUpTo(
  bodies: Bodies,
  name: string,
  withinM: (subject: Subject) => number,
): Generator<Intent, Subject, void> {
  const { sim } = bodies
  const found = subjectNamed(sim, name)
  const subject = () => (found.entity === NOBODY ? found : subjectNamed(sim, found.id))
  yield* walkToGoal(bodies, () => subject().pos, withinM(found), name)
  return subject()
}

/** Walks the player to a point that may move, through doors if need be. */
export function* walkToGoal(bodies: Bodies, at: () => Vec3, withinM: number, name: string): Play {
  const { sim } = bodies
  let guide = new Guide(bodies)
  let scene: string | undefined
  const reachM = Math.max(AT_CORNER_M, withinM)
  for (let left = sim.game.ticks(LONGEST_WALK_SEC); left > 0; left--) {
    const point = at()
    const goal = bodies.goalAt(walkingPlayer(bodies), point, reachM)
    // The way through doors is sought at the start, and whenever either of them changes scene.
    if (goal.scene !== scene || sim.scene.value !== scene) {
      guide = new Guide(bodies)
      if (bodies.passages && (yield* bodies.passages.lead(goal))) continue
      if (goal.scene !== sim.scene.value) break
      scene = goal.scene
    }
    const move = guide.toward(point, reachM, name)
    if (!move) return
    yield { move }
  }
  throw noWay(name, sim.entities.pos(sim.player))
}
