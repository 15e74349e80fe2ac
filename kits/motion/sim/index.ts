import { implement } from '#engine/sim/kit-sim'
import moveSim from '../../move/sim/index'
import kit from '../kit'
import { Contacts } from './contacts'
import { Flight } from './flight'
import { News } from './news'
import { Touch } from './touch'

const STRIDE_M = 1.6
const SLOWEST_WALK_MPS = 0.1

export default implement(kit, (context) => {
  const { sim, components } = context
  const { entities } = sim
  const { motion } = components
  const bodies = context.use(moveSim)
  const contacts = new Contacts(context)
  const news = new News(context, contacts)
  const flight = new Flight(bodies, motion, news)
  const touch = new Touch(bodies, components.touch, contacts, news)

  for (const arch of entities.kinds.keys()) if (motion.paramsOf(arch)) bodies.fixed.delete(arch)
  bodies.world.settlers.push({
    unsettle(_, leaving) {
      for (const entity of leaving) contacts.part(entity)
    },
  })
  motion.onInit((entity) => {
    const lifeSec = motion.params(entity).lifeSec?.of(entity)
    if (lifeSec !== undefined) motion.state.endsAt.set(entity, sim.tick + sim.game.ticks(lifeSec))
  })

  return context.provide({
    systems: {
      touch_start() {
        news.clear()
        touch.start()
      },
      motion: () => flight.step(),
      touch: () => touch.step(),
    },
    functions: {
      touching: (a, b) => contacts.feels(a, b) || contacts.feels(b, a),
      count_touching(self, tag) {
        let count = 0
        for (const serial of contacts.of(self)) {
          const other = entities.withSerial(serial)
          if (entities.isAlive(other) && entities.hasTag(other, tag)) count++
        }
        return count
      },
    },
    advance: () => news.tellNext(),
    restored() {
      news.clear()
      contacts.reindex()
    },
    loaded: () => contacts.mend((entity) => touch.canFeel(entity)),
    publish(surface) {
      const { speedMps, travelledM } = motion.state
      motion.eachHere((entity) => {
        if (speedMps.get(entity) < SLOWEST_WALK_MPS) return
        // Each keeps its own step, or a crowd would march.
        const strides = travelledM.get(entity) / STRIDE_M + entities.serialOf(entity) * 0.37
        surface.pose(entity, 'walk', strides - Math.floor(strides))
      })
    },
  })
})
