import type { Problem } from '#engine/base/diagnostic'
import { entryOf } from '#engine/base/records'
import { listed } from '#engine/base/words'
import type { DocumentOf } from '#engine/kit/define-document'
import { defineChecks, warning } from '#engine/pack/kit-checks'
import { bot } from './bot'
import { botCodes, choicesFit, tasksFit } from './bot-checks'
import brainFsm from './kit'
import { stateMachine } from './state-machine'

type Machine = DocumentOf<typeof stateMachine> | DocumentOf<typeof bot>

/** The states that an entity can be in, from some that it is in. Each brings its parents. */
function spread(
  reached: Set<string>,
  from: string,
  leadsTo: ReadonlyMap<string, string[]>,
): string[] {
  const gained = new Set([from])
  for (const state of gained) {
    reached.add(state)
    for (const next of leadsTo.get(state) ?? []) if (!reached.has(next)) gained.add(next)
  }
  return [...gained]
}

/** One warning for each state that is the way into a part that nothing leads to. */
function* neverEntered({ id, initial, states, transitions }: Machine): Iterable<Problem> {
  const leadsTo = new Map<string, string[]>()
  for (const { from, to } of transitions) entryOf(leadsTo, from, () => []).push(to)
  for (const state of states)
    if (state.parent) entryOf(leadsTo, state.id, () => []).push(state.parent)
  const reached = new Set<string>()
  spread(reached, initial, leadsTo)

  const ledTo = new Set([...leadsTo.values()].flat())
  const firstsFirst = states.toSorted((a, b) => Number(ledTo.has(a.id)) - Number(ledTo.has(b.id)))
  for (const state of firstsFirst) {
    if (reached.has(state.id)) continue
    const beyond = spread(reached, state.id, leadsTo).slice(1, 7)
    const nor = beyond.length > 0 ? `, nor ${listed(beyond, 'or')} beyond it` : ''
    const message = `Nothing enters the state ${state.id} of ${id}${nor}.`
    yield warning(
      `${id}#states/${state.id}/id`,
      'meaning.never_entered',
      message,
      'Add a transition to it, or delete it.',
    )
  }
}

export default defineChecks({
  kit: brainFsm,
  codes: botCodes,
  L0: (content) => [...tasksFit(content), ...choicesFit(content)],
  L1: (content) =>
    [...content.all(stateMachine), ...content.all(bot)].flatMap((machine) => [
      ...neverEntered(machine),
    ]),
})
