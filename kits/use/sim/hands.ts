import type { Entity } from '#engine/expr/value'
import type { InputFrame } from '#engine/sim/input-frame'
import type { KitContext, Verdict } from '#engine/sim/kit-sim'
import type { Subject } from '#engine/sim/pilot'
import type { Bodies } from '../../move/sim/bodies'
import type kit from '../kit'
import type { Jobs } from './jobs'
import type { Offers } from './offers'

/** Whether a thing can be used now, and what the player's key and clicks do about it each tick. */
export function handsOf(
  { sim, components: { use } }: KitContext<typeof kit>,
  bodies: Bodies,
  offers: Offers,
  jobs: Jobs,
) {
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

  return { verdictOn, step }
}
