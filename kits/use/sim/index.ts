import { Scope, type Entity } from '#engine/expr/value'
import type { Command } from '#engine/sim/input-frame'
import { implement } from '#engine/sim/kit-sim'
import type { Pilot, Play, Subject } from '#engine/sim/pilot'
import { walkUpTo } from '../../move/sim/guide'
import moveSim from '../../move/sim/index'
import kit from '../kit'
import { refusal, seeThrough } from './errands'
import { handsOf } from './hands'
import { Jobs } from './jobs'
import { Offers, type Offer } from './offers'

export default implement(kit, (context) => {
  const { sim, components, emit } = context
  const { use, usable } = components
  const bodies = context.use(moveSim)
  const jobs = new Jobs(context, bodies)
  const offers = new Offers(bodies, (user) => use.params(user).reachM.of(user))
  const { verdictOn, step } = handsOf(context, bodies, offers, jobs)
  offers.add(offerOfUsable)

  function offerOfUsable(user: Entity, { entity }: Subject): Offer | undefined {
    if (!usable.has(entity)) return undefined
    const { hint, when, otherwise, do: actions } = usable.params(entity)
    const commit = () => {
      emit['use.used']({ self: entity, source: user })
      actions.run(Object.assign(new Scope(), { self: entity }))
    }
    if (when.of(entity)) return { hint: hint.of(entity), verdict: { commit } }
    return otherwise && { hint: hint.of(entity), verdict: { reason: otherwise.of(entity) } }
  }

  const perform = (pilot: Pilot, command: Command): Play => seeThrough(sim, jobs, pilot, command)

  function* useNamed(pilot: Pilot, name: string): Play {
    const { id } = yield* walkUpTo(bodies, name, (subject) =>
      use.has(sim.player)
        ? Math.min(offers.rangeOf(sim.player, subject), bodies.besideM(subject))
        : 0,
    )
    yield* perform(pilot, { command: 'use', target: id })
  }

  return context.provide(
    {
      systems: { use: step },
      commands: { use: ({ target }) => verdictOn(sim.player, sim.subject(target)) },
      entityMembers: {
        use_hint: (user) =>
          use.has(user) && !jobs.isBusy(user) && !sim.isInputHeld
            ? (offers.best(user)?.offer.hint ?? '')
            : '',
        job_label: (user) => use.state.label.get(user),
        job_share: (user) => jobs.shareDone(user),
      },
      tasks: {
        use: ({ what }) => ({ play: (scope, pilot) => useNamed(pilot, what.read(scope)) }),
      },
      tourVerbs: {
        *use({ what, condition, secs = 0 }, pilot) {
          if (!use.has(sim.player)) throw refusal('They lack the component "use".')
          if (what !== undefined) return yield* useNamed(pilot, what)
          if (!condition) {
            const target = offers.best(sim.player)?.subject.id ?? ''
            return yield* perform(pilot, { command: 'use', target })
          }
          const down = [use.params(sim.player).useWith]
          for (let left = sim.game.ticks(secs); left > 0 && !sim.outcome; left--) {
            yield { down }
            if (condition.met()) return
          }
        },
      },
      publish: (surface) =>
        use.eachHere((user) => {
          if (jobs.isBusy(user)) surface.pose(user, 'work', jobs.shareDone(user))
        }),
    },
    { jobs, offers, perform, useNamed },
  )
})
