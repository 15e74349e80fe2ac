import { Failure } from '#engine/base/failure'
import { atan2 } from '#engine/base/maths'
import { sceneOf } from '#engine/base/vec3'
import type { Entity } from '#engine/expr/value'
import { lasting } from '#engine/kit/linked'
import { present } from '#engine/sim/entities'
import type { Handlers } from '#engine/sim/kit-sim'
import type kit from '../kit'
import type { Bodies } from './bodies'
import type { Glides } from './glides'

export function actionsOf(bodies: Bodies, glides: Glides): Handlers<typeof kit>['actions'] {
  const { sim, move, state } = bodies
  const { entities } = sim

  function walker(entity: Entity): Entity {
    if (move.has(present(entity))) return entity
    const message = `${entities.id.get(entity)} cannot walk.`
    throw new Failure('move.cannot_walk', message, 'Give its archetype the component "move".')
  }

  const isWalking = (entity: Entity) => move.has(entity) && state.going.get(entity)

  return {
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
  }
}
