import { Scope, type Entity } from '#engine/expr/value'
import type { Command, InputFrame } from '#engine/sim/input-frame'
import { implement, type Verdict } from '#engine/sim/kit-sim'
import type { Pilot, Play, Subject } from '#engine/sim/pilot'
import { walkUpTo } from '../../move/sim/guide'
import moveSim from '../../move/sim/index'
import kit from '../kit'
import { refusal, seeThrough } from './errands'
import { Jobs } from './jobs'
import { Offers, type Offer } from './offers'

export default implement(kit, (context) => {
  const { sim, components, emit } = context
  const { use, usable } = components
  const bodies = context.use(moveSim)
  const jobs = new Jobs(context, bodies)
  const offers = new Offers(bodies, (user) => use.params(user).reachM.of(user))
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

  function verdictOn(user: Entity, subject: Subject | undefined): Verdict {
    const offer = subject && use.has(user) ? offers.of(user, subject) : undefined
    if (!subject || !offer) return { reason: 'There is nothing there to use.' }
    if (sim.isInputHeld) return { reason: 'Not just now.' }
    if (!offers.isAtHand(user, subject)) return { reason: 'That is out of reach.' }
    const { verdict } = offer
    if ('reason' in verdict) return verdict
    return {
      commit() {
        bodies.face(user, subject.pos)
        verdict.commit()
      },
    }
  }

  function attempt(user: Entity, subject: Subject | undefined): void {
    const verdict = verdictOn(user, subject)
    if ('reason' in verdict) sim.refuse('use', verdict.reason)
    else verdict.commit()
  }

  /** A click on something usable walks up to it, and uses it when the walk ends. */
  function seek(user: Entity, { clicked, target, move }: InputFrame): void {
    const { sought } = use.state
    if (move[0] !== 0 || move[1] !== 0 || sim.isInputHeld) return sought.set(user, '')
    if (clicked) {
      const subject = target === undefined ? undefined : sim.subject(target)
      sought.set(user, subject && offers.of(user, subject) ? subject.id : '')
    }
    if (sought.get(user) === '') return
    const subject = sim.subject(sought.get(user))
    const isThere = subject !== undefined && offers.isAtHand(user, subject)
    if (!isThere && (bodies.state.going.get(user) || catchUp(user, subject))) return
    sought.set(user, '')
    if (bodies.state.going.get(user)) bodies.finish(user, true)
    attempt(user, subject)
  }

  /** Someone who was clicked may have walked on since. Says whether the user sets out again. */
  function catchUp(user: Entity, subject: Subject | undefined): boolean {
    const { goalX, goalZ, gait } = bodies.state
    if (!subject || !bodies.move.has(subject.entity) || !sim.isHere(subject.entity)) return false
    if (subject.pos.x === goalX.get(user) && subject.pos.z === goalZ.get(user)) return false
    const errand = {
      withinM: bodies.besideM(subject),
      gait: gait.get(user),
      reason: 'click',
    } as const
    return bodies.walkTo(user, subject.pos, errand)
  }

  function step(frame: InputFrame): void {
    const { player } = sim
    if (!use.has(player)) return
    const wasBusy = jobs.isBusy(player)
    if (wasBusy) jobs.carryOn(player, frame)
    if (jobs.isBusy(player) || bodies.isHeld(player)) return
    seek(player, frame)
    if (sim.isInputHeld) return
    const { useWith } = use.params(player)
    if (frame.pressed.includes(useWith)) {
      const best = offers.best(player)
      if (best) attempt(player, best.subject)
    } else if (!wasBusy && frame.down.includes(useWith)) {
      const best = offers.best(player)
      if (best?.offer.repeats && 'commit' in best.offer.verdict) attempt(player, best.subject)
    }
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
