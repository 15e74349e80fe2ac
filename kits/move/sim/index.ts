import { Failure } from '#engine/base/failure'
import type { JsonObject } from '#engine/base/json'
import { atan2, hypot } from '#engine/base/maths'
import { inScene, sceneOf, type Vec3 } from '#engine/base/vec3'
import { NOBODY, type Entity } from '#engine/expr/value'
import { lasting } from '#engine/kit/linked'
import { present } from '#engine/sim/entities'
import type { InputFrame } from '#engine/sim/input-frame'
import { implement } from '#engine/sim/kit-sim'
import type { Pilot } from '#engine/sim/pilot'
import worldSim from '../../world_tiles/sim/index'
import { startTile } from '../../world_tiles/start'
import { centreOf } from '../../world_tiles/terrain'
import kit from '../kit'
import { goalLayer } from '../layer'
import { aimOf } from './aim'
import { Bodies } from './bodies'
import { Glides } from './glides'
import { subjectNamed, walkUpTo } from './guide'
import { footholdNear } from './foothold'
import { Refuge } from './refuge'
import { isFree, isInView } from './room'
import { tasksOf } from './tasks'
import { Walking } from './walking'

export default implement(kit, (context) => {
  const { sim, components, emit, use, provide } = context
  const { entities } = sim
  const { move } = components
  const { state } = move
  const world = use(worldSim)
  const bodies = new Bodies(sim, world, components, emit)
  const glides = new Glides(context, bodies)
  const walking = new Walking(bodies, emit)
  const refuge = new Refuge(bodies)

  move.onInit((entity) => {
    state.home.set(entity, entities.pos(entity))
    state.lastKnown.set(entity, entities.pos(entity))
    state.heading.set(entity, entities.facing.get(entity))
  })

  function steer({ move: [east, south], aim, down, clicked, point, target }: InputFrame): void {
    const { player } = sim
    if (!move.has(player)) return
    const { runWith = '', sneakWith = '' } = move.params(player)
    const gait = down.includes(sneakWith) ? 'sneak' : down.includes(runWith) ? 'run' : 'walk'
    if (east !== 0 || south !== 0) return bodies.steer(player, east, south, gait)
    if (clicked) {
      const subject = target === undefined ? undefined : sim.subject(target)
      const goal = subject?.pos ?? (point && { x: point[0], z: point[1] })
      const withinM = subject ? bodies.besideM(subject) : 0.05
      const isHere = (sceneOf(goal) ?? sim.scene.value) === sim.scene.value
      if (goal && isHere) bodies.walkTo(player, goal, { withinM, gait, reason: 'click' })
    }
    const isGoing = state.going.get(player)
    if (!isGoing || state.reason.get(player) === 'click') state.gait.set(player, gait)
    if (!isGoing && hypot(...aim) > 0) state.heading.set(player, atan2(aim[1], aim[0]))
  }

  function walker(entity: Entity): Entity {
    if (move.has(present(entity))) return entity
    const message = `${entities.id.get(entity)} cannot walk.`
    throw new Failure('move.cannot_walk', message, 'Give its archetype the component "move".')
  }

  const isWalking = (entity: Entity) => move.has(entity) && state.going.get(entity)

  /** Stages the player at the nearest point with room, so far from another. */
  function standBy(pilot: Pilot, point: Vec3, clearM: number): void {
    const { x, z } = footholdNear(bodies, present(sim.player), point, clearM)
    const scene = sceneOf(point) ?? sim.scene.value
    const elsewhere: JsonObject = scene === sim.scene.value ? {} : { scene }
    pilot.stage({ action: 'move_to', target: 'player', at: `vec(${x}, 0, ${z})`, ...elsewhere })
  }

  return provide(
    {
      systems: {
        steer,
        move() {
          glides.step()
          walking.step()
        },
      },
      gameMembers: { aim: () => aimOf(bodies) },
      functions: {
        is_free: (p) => isFree(bodies, p),
        in_sight: (a, b) => isInView(bodies, a, b),
      },
      tasks: tasksOf(bodies),
      actions: {
        walk_to: ({ target, at, withinM, gait, wait }) =>
          lasting(
            (scope) => {
              const entity = walker(target.read(scope))
              const goal = bodies.goalAt(entity, at.read(scope), withinM.read(scope))
              if (bodies.send(entity, goal, gait)) return
              const message = `${entities.id.get(entity)} finds no way to ${goal.scene}.`
              throw new Failure('move.no_way', message, 'No door that it can open leads there.')
            },
            (scope) => wait && isWalking(target.read(scope)),
          ),
        turn_to:
          ({ target, at }) =>
          (scope) => {
            const entity = present(target.read(scope))
            const point = at.read(scope)
            if (bodies.move.has(entity)) return bodies.face(entity, point)
            const { x, z } = entities.pos(entity)
            bodies.setFacing(entity, atan2(point.z - z, point.x - x))
          },
        move_to: ({ target, at, scene, overSec }) =>
          lasting(
            (scope) => {
              const [entity, point] = [present(target.read(scope)), at.read(scope)]
              const to = scene ?? sceneOf(point) ?? entities.scene.get(entity)
              const ticks = sim.game.ticks(overSec.read(scope))
              glides.end(entity)
              if (ticks > 0 && to === entities.scene.get(entity)) glides.begin(entity, point, ticks)
              else bodies.setDown(entity, point, to)
            },
            (scope) => glides.has(target.read(scope)),
          ),
      },
      tourVerbs: {
        *goto({ what = '', withinM }) {
          yield* walkUpTo(bodies, what, (subject) => withinM ?? bodies.besideM(subject))
        },
        *at({ what = '' }, pilot) {
          const subject = subjectNamed(sim, what)
          const radiusM = bodies.radiusOfSubject(subject)
          standBy(pilot, subject.pos, radiusM > 0 ? radiusM + 0.6 : 0)
          yield* []
        },
        *scene({ scene = '' }, pilot) {
          const { terrain } = world.scene(scene).land
          const [first] = terrain.places.keys()
          standBy(pilot, inScene(centreOf(terrain, startTile(terrain, first)), scene), 0)
          yield* []
        },
      },
      stamps: () => refuge.stamps(),
      loaded: (stamps) => refuge.loaded(stamps),
      publish(surface) {
        move.eachHere((entity) => {
          if (state.speedMps.get(entity) > 0.1)
            surface.pose(entity, 'walk', state.stride.get(entity))
        })
        const { player } = sim
        if (player !== NOBODY && state.going.get(player) && state.reason.get(player) === 'click') {
          surface.put(goalLayer, bodies.goalOf(player))
        }
      },
    },
    bodies,
  )
})
