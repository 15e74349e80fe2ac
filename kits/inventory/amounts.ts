import { field } from '#engine/kit/field'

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
