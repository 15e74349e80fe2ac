import { Failure } from '#engine/base/failure'
import { atan2, hypot } from '#engine/base/maths'
import { NOBODY, type Entity } from '#engine/expr/value'
import { present } from '#engine/sim/entities'
import type { InputFrame } from '#engine/sim/input-frame'
import { implement } from '#engine/sim/kit-sim'
import type { Spot } from '../../world_tiles/nav/lines'
import { canStand } from '../../world_tiles/nav/ways'
import worldSim from '../../world_tiles/sim/index'
import { tileAt } from '../../world_tiles/terrain'
import kit from '../kit'
import { goalLayer } from '../layer'
import { Bodies } from './bodies'
import { subjectNamed, walkUpTo } from './guide'
import { footholdNear } from './foothold'
import { tasksOf } from './tasks'
import { Walking } from './walking'

export default implement(kit, ({ sim, components, emit, use, provide }) => {
  const { entities } = sim
  const { move } = components
  const { state } = move
  const world = use(worldSim)
  const bodies = new Bodies(sim, world, components, emit)
  const walking = new Walking(bodies, emit)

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
      if (goal) bodies.walkTo(player, goal, { withinM, gait, reason: 'click' })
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

  function setDown(entity: Entity, { x, z }: Spot): void {
    world.put(entity, x, z)
    if (move.has(entity)) bodies.stop(entity)
  }

  return provide(
    {
      systems: { steer, move: () => walking.step() },
      tasks: tasksOf(bodies),
      actions: {
        walk_to:
          ({ target, at, withinM, gait }) =>
          (scope) => {
            const errand = { withinM: withinM.read(scope), gait, reason: 'order' } as const
            bodies.walkTo(walker(target.read(scope)), at.read(scope), errand)
          },
        move_to:
          ({ target, at }) =>
          (scope) =>
            setDown(present(target.read(scope)), at.read(scope)),
      },
      tourVerbs: {
        *goto({ what = '', withinM }) {
          yield* walkUpTo(bodies, what, (subject) => withinM ?? bodies.besideM(subject))
        },
        *at({ what = '' }, pilot) {
          const subject = subjectNamed(sim, what)
          const radiusM = bodies.radiusOfSubject(subject)
          const { x, z } = footholdNear(
            bodies,
            present(sim.player),
            subject.pos,
            radiusM > 0 ? radiusM + 0.6 : 0,
          )
          pilot.stage({ action: 'move_to', target: 'player', at: `vec(${x}, 0, ${z})` })
          yield* []
        },
      },
      // An edit to the world may have put sea or rock where a body was saved.
      loaded: () =>
        move.each((entity) => {
          const land = world.landOf(entity)
          const pos = entities.pos(entity)
          if (!canStand(land.terrain, tileAt(land.terrain, pos.x, pos.z))) {
            setDown(entity, footholdNear(bodies, entity, pos, 0))
          }
        }),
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
