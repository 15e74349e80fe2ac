import { field } from '#engine/kit/field'
import { nameOf } from '../core/name-of'

export { nameOf }

export type Amount = { readonly item: string; readonly count: number }

export const amounts = (each: string, description: string) =>
  field.list(
    field.object(
      {
        item: field.ref('Item', 'Which item.'),
        count: field.integer('How many.', { min: 1, default: 1 }),
      },
      each,
    ),
    description,
    { key: 'item' },
  )

/** A name as it stands inside a sentence. One with a second capital, such as a title, is kept. */
export const inSentence = (name: string): string =>
  /^\p{Lu}\P{Lu}*$/u.test(name) ? name.toLowerCase() : name

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1)

export const joined = (parts: readonly string[]): string =>
  parts.length > 1 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : (parts[0] ?? '')
