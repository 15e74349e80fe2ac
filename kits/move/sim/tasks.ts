import { atan2, hypot, TAU } from '#engine/base/maths'
import { NOBODY, Scope, type Entity } from '#engine/expr/value'
import type { Expr, Task } from '#engine/kit/linked'
import type { Handlers } from '#engine/sim/kit-sim'
import type { Spot } from '../../world_tiles/nav/lines'
import { isWithin } from '../../world_tiles/nav/paths'
import type kit from '../kit'
import { flightsFrom, offset } from './bearings'
import type { Bodies } from './bodies'
import { playsOf } from './bot-tasks'
import { keepRound } from './rounds'

type Tasks = Handlers<typeof kit>['tasks']
type Roaming = Parameters<Tasks['search']>[0]

/** How often one that chases or flees thinks again about its way. */
const RETHINK_SEC = 0.25
/** How often one whose way was shut tries it again. */
const RETRY_SEC = 2
const FLIGHT_M = 5
/** One that steers slows down over this last stretch, so that it comes to rest. */
const EASE_M = 0.25

export function tasksOf(bodies: Bodies): Tasks {
  const tasks = ofBodies(bodies)
  const plays = playsOf(bodies)
  return {
    ...tasks,
    patrol: (params) => ({ ...tasks.patrol(params), play: plays.patrol(params) }),
    chase: (params) => ({ ...tasks.chase(params), play: plays.chase(params) }),
    flee: (params) => ({ ...tasks.flee(params), play: plays.flee(params) }),
    steer: (params) => ({ ...tasks.steer(params), play: plays.steer(params) }),
    go_to: (params) => ({ ...tasks.go_to(params), play: plays.go_to(params) }),
  }
}

function ofBodies(bodies: Bodies): Tasks {
  const { sim, state, world } = bodies
  const rest = (self: Entity, seconds: number) =>
    state.restUntil.set(self, sim.tick + sim.game.ticks(seconds))
  const isResting = (self: Entity) => sim.tick < state.restUntil.get(self)

  /** A task that does nothing for an entity that cannot walk, or is in another scene. */
  const task = (step: (self: Entity) => void, start?: (self: Entity) => void): Task => ({
    start(self) {
      if (!bodies.move.has(self)) return
      rest(self, 0)
      start?.(self)
    },
    step(self) {
      if (bodies.move.has(self) && sim.isHere(self)) step(self)
    },
    stop(self) {
      if (bodies.move.has(self)) bodies.stop(self)
    },
  })

  /** Acts on the point where the quarry was last known, if there is a quarry. */
  const pursuit = (whom: Expr<Entity> | undefined, act: (self: Entity, at: Spot) => void) =>
    task((self) => {
      if (isResting(self)) return
      rest(self, RETHINK_SEC)
      if (whom) bodies.setQuarry(self, whom.of(self))
      const quarry = state.quarry.get(self)
      if (quarry !== NOBODY && sim.isHere(quarry)) act(self, state.lastKnown.get(self))
    })

  function roam({ radiusM, pauseSec, gait }: Roaming, centreOf: (self: Entity) => Spot): Task {
    const random = sim.streams.get('move/roam')
    return task((self) => {
      if (state.going.get(self)) rest(self, pauseSec.of(self))
      if (state.going.get(self) || isResting(self)) return
      const metres = radiusM.of(self) * Math.sqrt(random.float())
      const spot = offset(centreOf(self), random.between(0, TAU), metres)
      if (!world.land.isWalkable(spot.x, spot.z)) return
      // A near spot is not worth a long way round, and the next place on a beat is.
      const apartM = bodies.distanceTo(self, spot)
      const mostTiles = 20 + 2 * apartM * apartM
      bodies.walkTo(self, spot, { withinM: 0.3, gait, reason: 'task', mostTiles })
      state.stops.set(self, state.stops.get(self) + 1)
    })
  }

  return {
    patrol(params) {
      const { places, pauseSec, gait } = params
      const stroll = roam(params, (self) => {
        const place = places[state.stops.get(self) % places.length]
        return (place !== undefined && world.findPlace(place)) || state.home.get(self)
      })
      return task((self) => {
        const route = places.length > 0 ? undefined : bodies.passages?.routeOf(self)
        if (route?.length) keepRound(bodies, self, route, pauseSec.of(self), gait)
        else stroll.step?.(self)
      })
    },

    search: (params) => roam(params, (self) => state.lastKnown.get(self)),

    watch: ({ whom }) => pursuit(whom, (self, at) => bodies.face(self, at)),

    chase: ({ whom, withinM, gait }) =>
      pursuit(whom, (self, at) => {
        const { x, z } = sim.entities
        const goal = bodies.goalOf(self)
        const drift = hypot(goal.x - at.x, goal.z - at.z)
        if (isWithin(world.land, x.get(self), z.get(self), at, withinM.of(self))) {
          bodies.stop(self)
          bodies.face(self, at)
        } else if (!state.going.get(self) || drift > bodies.distanceTo(self, at) / 8) {
          const errand = { withinM: withinM.of(self), gait, reason: 'task' } as const
          // Looking for a way that is not there is the costly case, so it is not done often.
          if (!bodies.walkTo(self, at, errand)) rest(self, 4 * RETHINK_SEC)
        }
      }),

    flee: ({ whom, safeM, gait }) =>
      pursuit(whom, (self, at) => {
        if (bodies.distanceTo(self, at) >= safeM.of(self)) return bodies.stop(self)
        const from = sim.entities.pos(self)
        const away = atan2(from.z - at.z, from.x - at.x)
        for (const spot of flightsFrom(from, away, FLIGHT_M)) {
          if (!world.land.isWalkable(spot.x, spot.z)) continue
          if (bodies.walkTo(self, spot, { withinM: 0.5, gait, reason: 'task' })) return
        }
      }),

    steer({ toward, gait }) {
      const scope = new Scope()
      return task((self) => {
        scope.self = self
        const goal = toward.readOr(scope, NOBODY)
        if (goal === NOBODY) return
        const { x, z } = typeof goal === 'number' ? sim.entities.pos(goal) : goal
        const east = (x - sim.entities.x.get(self)) / EASE_M
        bodies.steer(self, east, (z - sim.entities.z.get(self)) / EASE_M, gait)
      })
    },

    go_to({ at, withinM, gait }) {
      function setOut(self: Entity): void {
        const goal = bodies.goalAt(self, at.of(self), withinM.of(self))
        rest(self, RETRY_SEC)
        if (!bodies.send(self, goal, gait)) bodies.giveUp(self)
      }
      return task((self) => {
        if (state.reason.get(self) === 'thwarted' && !isResting(self)) setOut(self)
      }, setOut)
    },
  }
}
