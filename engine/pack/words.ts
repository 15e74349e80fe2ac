import { isList, type Json } from '../base/json'

const MOST_QUOTED = 60

/** An author's text in quotes, cut short if it is long. */
export const quoted = (text: string): string =>
  JSON.stringify(text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text)

/** A value as a message speaks of it. */
export function described(value: Json | undefined): string {
  if (typeof value === 'string') return `the text ${quoted(value)}`
  if (typeof value !== 'object' || value === null) return String(value)
  return isList(value) ? 'a list' : 'an object'
}

const MOST_IN_RING = 8

/** `a → b → a`. */
export function ring(names: readonly string[]): string {
  const shown = names.length > MOST_IN_RING ? [...names.slice(0, MOST_IN_RING), '…'] : names
  return [...shown, names[0]].join(' → ')
}
