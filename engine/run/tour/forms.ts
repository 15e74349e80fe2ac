import { didYouMean } from '../../base/nearest'
import type { Verb, VerbArgument } from './core-verbs'
import { problemAt, type Span, type Statement, type TourProblem, type Word } from './syntax'

/** One position in a form: a word to be written as it stands, or an argument. */
export type Slot =
  | { readonly keyword: string }
  | { readonly name: string; readonly argument: VerbArgument }

export interface Given {
  readonly argument: VerbArgument
  readonly word: Word
}

/** A statement with the form that it is written in, and its words by argument. */
export interface Matched {
  readonly statement: Statement
  readonly form: string
  readonly given: ReadonlyMap<string, Given>
}

const NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i

export const isNumber = (text: string): boolean => NUMBER.test(text)

export function slotsOf(verb: Verb, form: string): Slot[] {
  return form
    .split(' ')
    .filter(Boolean)
    .map((part) => {
      const name = part.slice(1, -1)
      const argument = part.startsWith('{') ? verb.args?.[name] : undefined
      return argument ? { name, argument } : { keyword: part }
    })
}

/** The ways to write a verb, as in `await CONDITION SECS`. */
export const usagesOf = (id: string, verb: Verb): string[] =>
  verb.forms.map((form) => {
    const words = form.replace(/\{(\w+)\}/g, (_, name: string) => name.toUpperCase())
    return `${id} ${words}${id === 'repeat' ? ' { … }' : ''}`.trim()
  })

/** Whether a word has the look of what a slot takes. Its meaning is judged later. */
export function fits(slot: Slot, { kind, text }: Word): boolean {
  if ('keyword' in slot) return kind === 'word' && text === slot.keyword
  switch (slot.argument.type) {
    case 'number':
      return isNumber(text)
    case 'condition':
      return kind !== 'json' && !isNumber(text)
    case 'expr':
      return kind === 'expr' || isNumber(text)
    case 'pick':
    case 'command':
      return kind === 'json'
    case 'subject':
    case 'ref':
      return kind === 'word' && !isNumber(text)
    default:
      return kind === 'word'
  }
}

/** A list of subjects may have spaces after its commas, so it takes all the words that are left. */
function wordsFor(slots: readonly Slot[], words: readonly Word[]): readonly Word[] {
  const last = slots.at(-1)
  const [first, ...others] = words.slice(slots.length - 1)
  if (!last || 'keyword' in last || last.argument.type !== 'subjects' || !first) return words
  const joined = others.reduce(
    (list, { text, start, end }) => ({
      ...list,
      text: list.text.padEnd(start - list.start) + text,
      end,
    }),
    first,
  )
  return [...words.slice(0, slots.length - 1), joined]
}

/** The names in a list of subjects, each with its own span. */
export const subjectsIn = ({ text, start }: Word): Word[] =>
  [...text.matchAll(/[^\s,]+/g)].map(({ 0: name, index }) => ({
    kind: 'word',
    text: name,
    start: start + index,
    end: start + index + name.length,
  }))

function attempt(verb: Verb, form: string, statement: Statement) {
  const slots = slotsOf(verb, form)
  const words = wordsFor(slots, statement.words)
  const given = new Map<string, Given>()
  let fitted = 0
  for (const slot of slots) {
    const word = words[fitted]
    if (!word || !fits(slot, word)) break
    if ('name' in slot) given.set(slot.name, { argument: slot.argument, word })
    fitted++
  }
  return { form, given, fitted, wanted: slots[fitted], found: words[fitted] }
}

function describe(slot: Slot): string {
  if ('keyword' in slot) return `"${slot.keyword}"`
  return `${slot.name.toUpperCase()}${slot.argument.type === 'number' ? ' (a number)' : ''}`
}

/** Finds the form of a statement, or says where it parts from the nearest. */
export function matchStatement(
  statement: Statement,
  verbs: ReadonlyMap<string, Verb>,
): Matched | TourProblem {
  const id = statement.verb.text
  const verb = verbs.get(id)
  if (!verb) {
    const message = `There is no tour verb "${id}".`
    return problemAt(statement.verb, 'tour.unknown_verb', message, didYouMean(id, verbs.keys()))
  }
  const attempts = verb.forms.map((form) => attempt(verb, form, statement))
  // Where both would do, a keyword wins over an argument: `point off` points at nothing.
  const [best] = attempts
    .filter(({ wanted, found }) => !wanted && !found)
    .sort((a, b) => a.given.size - b.given.size)
  const mend = `Write ${usagesOf(id, verb)
    .map((usage) => `\`${usage}\``)
    .join(' or ')}.`
  const mismatch = (at: Span, message: string) => problemAt(at, 'tour.form', message, mend)
  if (best && id === 'repeat' && !statement.body) {
    return mismatch(statement, 'This `repeat` has no block of commands.')
  }
  if (best) return { statement, form: best.form, given: best.given }

  const furthest = Math.max(...attempts.map(({ fitted }) => fitted))
  const nearest = attempts.filter(({ fitted }) => fitted === furthest)
  const found = nearest[0]?.found
  const wanted = new Set(nearest.flatMap((tried) => (tried.wanted ? [describe(tried.wanted)] : [])))
  const needs = [...wanted].join(' or ')
  const condition = nearest[0]?.given.get('condition')?.word
  if (found && condition?.kind === 'word' && /^(?:[-+*/%<>=!(]|and$|or$)/.test(found.text)) {
    const message = `A condition is one word, so "${found.text}" is not part of it.`
    return problemAt(found, 'tour.form', message, 'Put an Expr in parentheses.')
  }
  if (!found) return mismatch(statement, `This \`${id}\` lacks ${needs}.`)
  if (wanted.size === 0) return mismatch(found, `\`${id}\` ends before "${found.text}".`)
  return mismatch(found, `\`${id}\` takes ${needs} here, not "${found.text}".`)
}
