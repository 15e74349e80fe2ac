import type { Environment } from '../expr/environment'
import type { Vocabulary } from '../kit/vocabulary'
import { verbsOf, type VerbArgument } from '../run/tour/core-verbs'
import { fits, slotsOf, type Slot } from '../run/tour/forms'
import type { Statement } from '../run/tour/syntax'
import type { Game } from './game'

export const tourEnvironment = ({ environments }: Game): Environment => ({
  ...environments.outermost,
  looksOnly: true,
})

/** Each form of a command's verb that its first `count` words fit, as slots. */
export function formsFitting(
  { verb: word, words }: Statement,
  count: number,
  vocabulary: Vocabulary,
): { form: string; slots: Slot[] }[] {
  const verb = verbsOf(vocabulary).get(word.text)
  if (!verb) return []
  const typed = words.slice(0, count)
  return verb.forms
    .map((form) => ({ form, slots: slotsOf(verb, form) }))
    .filter(({ slots }) =>
      typed.every((each, index) => {
        const slot = slotAt(slots, index)
        return slot !== undefined && fits(slot, each)
      }),
    )
}

/** A list of subjects takes all the words that are left. */
export function slotAt(slots: readonly Slot[], index: number): Slot | undefined {
  const last = slots.at(-1)
  const takesRest = last && 'argument' in last && last.argument.type === 'subjects'
  return slots[index] ?? (takesRest ? last : undefined)
}

/** What a word that is written stands for. As in playing, a keyword wins over an argument. */
export function slotOfWord(
  statement: Statement,
  index: number,
  vocabulary: Vocabulary,
): Slot | undefined {
  const slots = formsFitting(statement, index + 1, vocabulary).map((form) =>
    slotAt(form.slots, index),
  )
  return slots.find((slot) => slot && 'keyword' in slot) ?? slots[0]
}

export const argumentIn = (slot: Slot | undefined): VerbArgument | undefined =>
  slot && 'argument' in slot ? slot.argument : undefined
