import { isList, isObject, type Json } from '../../base/json'
import { originIn, type Origin, type Traced } from '../origin'

export type Part = Traced<Json>

export const entriesOf = ({ value, origin }: Traced<Json | undefined>): Part[] =>
  (isList(value) ? value : []).map((entry, index) => ({
    value: entry,
    origin: originIn(origin, index),
  }))

export const fieldsOf = ({ value, origin }: Traced<Json | undefined>): Map<string, Part> =>
  new Map(
    Object.entries(isObject(value) ? value : {}).flatMap(([key, held]) =>
      held === undefined ? [] : [[key, { value: held, origin: originIn(origin, key) }] as const],
    ),
  )

/** A list made of parts from anywhere, which itself counts as written at `origin`. */
export const listOf = (entries: readonly Part[], origin: Origin): Part => ({
  value: entries.map(({ value }) => value),
  origin: { ...origin, parts: Object.fromEntries(entries.map((entry, at) => [at, entry.origin])) },
})

export const objectOf = (fields: ReadonlyMap<string, Part>, origin: Origin): Part => ({
  value: Object.fromEntries([...fields].map(([key, { value }]) => [key, value])),
  origin: {
    ...origin,
    parts: Object.fromEntries([...fields].map(([key, part]) => [key, part.origin])),
  },
})
