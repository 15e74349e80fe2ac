import { Failure } from '#engine/base/failure'
import { NOBODY, type Entity } from '#engine/expr/value'
import { present } from '#engine/sim/entities'
import { implement } from '#engine/sim/kit-sim'
import moveSim from '../../move/sim/index'
import kit from '../kit'
import { beginBlow, canStrike, carryOnBlow } from './blows'
import { obey } from './controls'
import { Fighters } from './fighters'
import { publishPoses } from './poses'
import { checkFooting, wound } from './wounds'

/** A creature strikes once it faces its quarry to within this many radians. */
const SQUARE_ON = 0.25

export default implement(kit, (context) => {
  const { sim } = context
  const { melee, vulnerable } = context.components
  const bodies = context.use(moveSim)
  const fighters = new Fighters(context, bodies)

  function having(id: 'melee' | 'vulnerable', entity: Entity): Entity {
    if (context.components[id].has(present(entity))) return entity
    const message = `${sim.entities.id.get(entity)} has no component "${id}".`
    throw new Failure('melee.cannot_fight', message, 'Add it to its archetype.')
  }

  function attack(self: Entity): void {
    const quarry = bodies.state.quarry.get(self)
    if (!melee.has(self) || quarry === NOBODY || !canStrike(fighters, self)) return
    bodies.face(self, sim.entities.pos(quarry))
    if (Math.abs(fighters.aside(self, quarry)) <= SQUARE_ON) beginBlow(fighters, self)
  }

  return context.provide({
    systems: {
      melee(frame) {
        obey(fighters, frame)
        melee.eachHere((entity) => carryOnBlow(fighters, entity))
        vulnerable.each((entity) => checkFooting(fighters, entity))
      },
    },
    tasks: { attack: () => ({ step: attack }) },
    actions: {
      strike:
        ({ target }) =>
        (scope) => {
          const self = having('melee', target.read(scope))
          if (canStrike(fighters, self)) beginBlow(fighters, self)
        },
      damage:
        ({ target, amount, by }) =>
        (scope) => {
          const self = having('vulnerable', target.read(scope))
          wound(fighters, present(by?.read(scope) ?? self), self, amount.read(scope), 'body')
        },
    },
    functions: { in_windup: (entity) => melee.state.phase.get(entity) === 'windup' },
    publish: (surface) => publishPoses(fighters, surface),
  })
})
