import { Failure } from '#engine/base/failure'
import type { Entity } from '#engine/expr/value'
import { present } from '#engine/sim/entities'
import { implement } from '#engine/sim/kit-sim'
import clockSim from '../../clock/sim/index'
import lightSim from '../../light_carried/sim/index'
import moveSim from '../../move/sim/index'
import kit from '../kit'
import { sightsLayer, type Sight } from '../layer'
import { senseFields } from './fields'
import { presenceOf, sightRangeM, type Lighting, type Presence } from './presence'
import { Watchers } from './watchers'

/** A noise alone makes a watcher look, and never makes it sure. */
const NOISE_SUSPICION = 0.6

export default implement(kit, (context) => {
  const { sim, components } = context
  const { perception, noticeable } = components
  const bodies = context.use(moveSim)
  const watchers = new Watchers(context, bodies)

  /** A game with no clock is never dark. */
  function lighting(): Lighting {
    const darkness = sim.api(clockSim)?.darkness() ?? 0
    const lights = sim.api(lightSim)
    const burning = darkness > 0 ? lights?.burning() : undefined
    return { darkness, at: (point) => lights?.at(point, burning) ?? 0 }
  }

  function watcher(entity: Entity): Entity {
    if (perception.has(present(entity))) return entity
    const message = `${sim.entities.id.get(entity)} has no senses.`
    throw new Failure('perception.no_senses', message, 'Give it the component "perception".')
  }

  return context.provide({
    systems: {
      perception() {
        if (perception.bodies.count === 0) return
        const lit = lighting()
        const presences: Presence[] = []
        noticeable.eachHere((entity) => presences.push(presenceOf(entity, components, bodies, lit)))
        watchers.step(presences)
      },
    },
    actions: {
      alert:
        ({ target, of }) =>
        (scope) =>
          watchers.suspect(watcher(target.read(scope)), present(of.read(scope)), 1),
      make_noise: (params) => (scope) => {
        const at = params.at.read(scope)
        const radiusM = params.radiusM.read(scope)
        const by = present(params.by.read(scope))
        perception.eachHere((self) => {
          const earshotM = radiusM * perception.params(self).hearingMul.of(self)
          if (!watchers.heeds(self, by) || bodies.distanceTo(self, at) >= earshotM) return
          watchers.suspect(self, by, NOISE_SUSPICION, at)
        })
      },
    },
    fields: senseFields(context, bodies, watchers, lighting),
    publish(surface) {
      const { player } = sim
      const seen = noticeable.has(player) && presenceOf(player, components, bodies, lighting())
      const sights: Sight[] = []
      perception.eachHere((row) => {
        const senses = perception.params(row)
        surface.rows.attention[row] = perception.state.sus.get(row)
        if (!seen || !watchers.heeds(row, player)) return
        const rangeM = sightRangeM(row, senses, seen)
        if (rangeM > 0) sights.push({ row, rangeM, halfAngle: watchers.halfAngle(row, senses) })
      })
      surface.put(sightsLayer, sights)
    },
  })
})
