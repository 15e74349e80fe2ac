import { Failure } from '#engine/base/failure'
import { NOBODY } from '#engine/expr/value'
import { lasting } from '#engine/kit/linked'
import { present } from '#engine/sim/entities'
import { implement } from '#engine/sim/kit-sim'
import type { Pilot, Play } from '#engine/sim/pilot'
import moveSim from '../../move/sim/index'
import useSim from '../../use/sim/index'
import kit from '../kit'
import { attend } from './attention'
import { Talks } from './talks'

/** A tour that has dismissed so many lines with no choice between is in a loop. */
const MOST_LINES = 10_000

export default implement(kit, (context) => {
  const { sim } = context
  const bodies = context.use(moveSim)
  const { useNamed, perform } = context.use(useSim)
  const talks = new Talks(context, bodies)
  const isTalking = () => talks.current !== undefined

  function* readOn(lines?: number): Play {
    for (let left = lines ?? MOST_LINES; isTalking() && !talks.isChoosing && !sim.outcome; left--) {
      if (left === 0 && lines !== undefined) return
      if (left === 0) throw new Failure('dialogue.endless', 'The talk goes on without end.')
      yield { commands: [{ command: 'next_line' }] }
    }
  }

  function needTalk(message: string, hint: string): void {
    if (!isTalking()) throw new Failure('dialogue.silent', message, hint)
  }

  function* choose(choice: string, pilot: Pilot): Play {
    yield* readOn()
    needTalk(`Nobody is offering the choice "${choice}".`, 'Begin with `talk WHOM`.')
    const ids = talks.offered().map(({ id }) => id)
    if (!ids.includes(choice)) {
      const hint = `The choices now are: ${ids.join(', ')}.`
      throw new Failure('dialogue.not_offered', `The choice "${choice}" is not offered.`, hint)
    }
    yield* perform(pilot, { command: 'answer', choice })
    yield* readOn()
  }

  return context.provide(
    {
      systems: {
        attend() {
          if (talks.current?.dialogue) attend(bodies, talks.partner)
        },
      },
      actions: {
        start_dialogue: ({ dialogue, with: partner }) =>
          lasting((scope) => talks.add({ dialogue }, present(partner.read(scope))), isTalking),
        say: ({ text, speaker }) =>
          lasting(
            (scope) =>
              talks.add(
                { text: text.read(scope) },
                speaker ? present(speaker.read(scope)) : NOBODY,
              ),
            isTalking,
          ),
      },
      commands: { next_line: () => talks.nextLine(), answer: ({ choice }) => talks.answer(choice) },
      gameMembers: {
        talking: isTalking,
        choosing: () => talks.isChoosing,
        speaker: () => talks.speakerName,
        line: () => talks.line,
      },
      functions: { times_talked: (dialogue) => talks.historyOf(dialogue).times },
      lists: {
        answers: () =>
          talks.offered().map(({ id, text }) => ({
            id,
            label: text,
            command: { command: 'answer', choice: id },
          })),
      },
      tourVerbs: {
        *talk({ what = '' }, pilot) {
          yield* useNamed(pilot, what)
          needTalk(`${what} has nothing to say.`, 'Have its `usable` do `start_dialogue` or `say`.')
          yield* readOn()
        },
        choose: ({ choice = '' }, pilot) => choose(choice, pilot),
        *listen({ lines }) {
          needTalk('Nobody is speaking.', 'Wait for it first, as with `await (game.talking) 5`.')
          yield* readOn(lines)
        },
      },
      holdsInput: isTalking,
      loaded: (_stamps, dropped) => talks.mend(dropped),
    },
    talks,
  )
})
