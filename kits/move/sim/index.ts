import { NOBODY } from '#engine/expr/value'
import { implement } from '#engine/sim/kit-sim'
import worldSim from '../../world_tiles/sim/index'
import kit from '../kit'
import { goalLayer } from '../layer'
import { actionsOf } from './actions'
import { aimOf } from './aim'
import { Bodies } from './bodies'
import { Glides } from './glides'
import { Refuge } from './refuge'
import { isFree, isInView } from './room'
import { steerPlayer } from './steer-player'
import { tasksOf } from './tasks'
import { tourVerbsOf } from './tour-verbs'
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

  return provide(
    {
      systems: {
        steer: (frame) => steerPlayer(bodies, frame),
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
      actions: actionsOf(bodies, glides),
      tourVerbs: tourVerbsOf(bodies),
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
