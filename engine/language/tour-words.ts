import type { Environment } from '../expr/environment'
import type { Names } from '../kit/names'
import type { Vocabulary } from '../kit/vocabulary'
import { namedCondition, splitNamed } from '../run/tour/conditions'
import { verbsOf, type VerbArgument } from '../run/tour/core-verbs'
import { fits, slotsOf, subjectsIn, type Slot } from '../run/tour/forms'
import type { Statement, Word } from '../run/tour/syntax'
import type { Game } from './game'
import { ARCHETYPE_PREFIX } from './spaces'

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

/** A word that names something. With no space, it may be an entity's id. */
type Named = Word & { readonly space?: string | undefined }

function subjectNamed(word: Word, { vocabulary }: Names): Named {
  const { id, name } = splitNamed(word)
  if (!name) return word.text.startsWith(ARCHETYPE_PREFIX) ? { ...word, space: 'Archetype' } : word
  // `prop:pine.17` is one prop of the kind `pine`.
  const text = name.text.replace(/\.\d+$/, '')
  return {
    ...name,
    text,
    end: name.start + text.length,
    space: vocabulary.subjects.get(id.text)?.space,
  }
}

/** The names in a command's plain words, whether or not the command is whole. */
export const namesInCommand = (statement: Statement, names: Names): Named[] =>
  statement.words.flatMap((word, index): Named[] => {
    const argument = argumentIn(slotOfWord(statement, index, names.vocabulary))
    const { id, name } = splitNamed(word)
    if (word.kind !== 'word') return []
    if (argument?.type === 'ref') return [{ ...word, space: argument.space }]
    if (argument?.type === 'condition' && name) {
      return [{ ...name, space: namedCondition(id.text, names.vocabulary)?.space }]
    }
    const isSubject = argument?.type === 'subject' || argument?.type === 'subjects'
    return isSubject ? subjectsIn(word).map((each) => subjectNamed(each, names)) : []
  })
