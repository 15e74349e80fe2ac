import { atan2, hypot, TAU } from '#engine/base/maths'
import { NOBODY, type Entity, type Scope } from '#engine/expr/value'
import type { Expr, Task } from '#engine/kit/linked'
import type { Handlers } from '#engine/sim/kit-sim'
import type { Intent, Play } from '#engine/sim/pilot'
import { isStraightWalk, type Spot } from '../../world_tiles/nav/lines'
import type kit from '../kit'
import type { Gait } from '../tasks'
import type { Bodies } from './bodies'
import { flightsFrom, offset } from './bearings'
import { Guide, stickToward, walkingPlayer, walkToGoal } from './guide'

type Tasks = Handlers<typeof kit>['tasks']

/** How each task is done by a Bot, which has only the stick and the keys. */
export type Plays = {
  readonly [Id in 'patrol' | 'chase' | 'flee' | 'go_to' | 'steer']: (
    params: Parameters<Tasks[Id]>[0],
  ) => NonNullable<Task['play']>
}

/** How far ahead one that steers looks for what is in its way. */
const FORESIGHT_M = 1.2

export function playsOf(bodies: Bodies): Plays {
  const { sim, world, state } = bodies
  const { entities } = sim
  const here = () => entities.pos(walkingPlayer(bodies))

  /** The same steps, with the key for a gait held while it moves. */
  function* at(gait: Gait, steps: Iterable<Intent>): Play {
    const { runWith, sneakWith } = bodies.move.params(walkingPlayer(bodies))
    const key = gait === 'run' ? runWith : gait === 'sneak' ? sneakWith : undefined
    for (const step of steps) {
      yield key !== undefined && step.move ? { ...step, down: [...(step.down ?? []), key] } : step
    }
  }

  function quarryOf(whom: Expr<Entity> | undefined, scope: Scope): Entity {
    const quarry = whom ? whom.read(scope) : scope.target
    return entities.isAlive(quarry) && sim.isHere(quarry) ? quarry : NOBODY
  }

  /** Straight on at an angle, or as nearly so as there is room. */
  function along(angle: number, metres: number): Intent {
    const from = here()
    const spots = flightsFrom(from, angle, metres)
    const spot = spots.find((each) => isStraightWalk(world.land, from, each)) ?? spots[0] ?? from
    return { move: stickToward(from, spot) }
  }

  function* chase({ whom, withinM }: Parameters<Tasks['chase']>[0], scope: Scope): Play {
    const guide = new Guide(bodies)
    for (;;) {
      const quarry = quarryOf(whom, scope)
      const move =
        quarry !== NOBODY &&
        guide.toward(entities.pos(quarry), withinM.read(scope), entities.id.get(quarry))
      yield move ? { move } : {}
    }
  }

  function* flee({ whom, safeM }: Parameters<Tasks['flee']>[0], scope: Scope): Play {
    for (;;) {
      const quarry = quarryOf(whom, scope)
      const from = here()
      const isSafe = quarry === NOBODY || bodies.distanceTo(quarry, from) >= safeM.read(scope)
      yield isSafe
        ? {}
        : along(
            atan2(from.z - entities.z.get(quarry), from.x - entities.x.get(quarry)),
            FORESIGHT_M,
          )
    }
  }

  function* steer({ toward }: Parameters<Tasks['steer']>[0], scope: Scope): Play {
    for (;;) {
      const goal = toward.readOr(scope, NOBODY)
      const from = here()
      const to: Spot = goal === NOBODY ? from : typeof goal === 'number' ? entities.pos(goal) : goal
      const apartM = hypot(to.x - from.x, to.z - from.z)
      const isThere = apartM <= Math.max(0.05, state.speedMps.get(sim.player) / sim.tickHz)
      yield isThere ? {} : along(atan2(to.z - from.z, to.x - from.x), Math.min(apartM, FORESIGHT_M))
    }
  }

  return {
    chase: (params) => (scope) => at(params.gait, chase(params, scope)),
    flee: (params) => (scope) => at(params.gait, flee(params, scope)),
    steer: (params) => (scope) => at(params.gait, steer(params, scope)),
    go_to: ({ at: point, withinM, gait }) =>
      function* (scope) {
        const goal = point.read(scope)
        yield* at(
          gait,
          walkToGoal(bodies, () => goal, withinM.read(scope), 'its goal'),
        )
      },
    patrol: ({ places, radiusM, pauseSec, gait }) =>
      function* (scope, { random }) {
        for (let stop = 0; ; stop++) {
          const place = places[stop % places.length]
          const centre = (place && world.findPlace(place)) || state.home.get(walkingPlayer(bodies))
          const metres = radiusM.read(scope) * Math.sqrt(random.float())
          const spot = offset(centre, random.between(0, TAU), metres)
          yield {}
          if (!world.land.isWalkable(spot.x, spot.z)) continue
          if (!bodies.pathFor(sim.player, spot, 0.3).arrives) continue
          yield* at(
            gait,
            walkToGoal(bodies, () => ({ ...spot, y: 0 }), 0.3, 'its next stop'),
          )
          for (let left = sim.game.ticks(pauseSec.read(scope)); left > 0; left--) yield {}
        }
      },
  }
}
