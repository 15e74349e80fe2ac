import type { Environment, NameRef } from '../expr/environment'
import type { Token } from '../expr/tokens'
import type { Names } from '../kit/names'
import { openCall } from './expr-context'
import { ARCHETYPE_PREFIX } from './spaces'

/** A name that is part of the words for an entity, and where in them it is written. */
interface Part extends NameRef {
  readonly start: number
  readonly end: number
  readonly omitted?: string
  /** Any text might be spelt so by chance. */
  readonly isPlain?: boolean
}

/** The author's name in a Map's id for an entity, or in `sentry.0`, `door.hut` or `prop:pine`. */
export function nameInEntityWords(words: string, names: Names): Part | undefined {
  const whole = { name: words, start: 0, end: words.length }
  if (names.has('entity', words)) return { ...whole, space: 'entity', isPlain: true }
  if (names.has('Archetype', words)) return { ...whole, space: 'Archetype' }

  const slug = /^(.+)\.\d+$/.exec(words)?.[1] ?? ''
  const arch = { space: 'Archetype', name: ARCHETYPE_PREFIX + slug, omitted: ARCHETYPE_PREFIX }
  if (names.has(arch.space, arch.name)) return { ...arch, start: 0, end: slug.length }

  const [, kind = '', mark, name = ''] = /^(\w+)([.:])(.+)$/.exec(words) ?? []
  const space = mark === ':' ? names.vocabulary.subjects.get(kind)?.space : kind
  const isKnown = space !== undefined && names.has(space, name)
  return isKnown
    ? { ...whole, space, name, start: kind.length + 1, isPlain: mark === '.' }
    : undefined
}

/** Whether a string between these tokens is given as an `id`, or compared with one. */
export function standsForId(
  before: readonly Token[],
  after: readonly Token[],
  environment: Environment,
): boolean {
  const spelt = (tokens: readonly Token[]) => tokens.map(({ text }) => text).join(' ')
  if (/\. id [=!]=$/.test(spelt(before.slice(-3)))) return true
  if (/^[=!]= (\w+ \. )+id\b/.test(spelt(after))) return true
  const call = /[(,]$/.test(spelt(before.slice(-1))) ? openCall(before, environment) : undefined
  return call?.signature.args[call.index]?.name === 'id'
}
