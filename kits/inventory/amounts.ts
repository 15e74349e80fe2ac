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

/** What the player is told that a document is: its name, or else the end of its id. */
export const nameOf = ({ id, name }: { id: string; name?: string | undefined }): string =>
  name ?? id.slice(id.indexOf('.') + 1).replaceAll('_', ' ')

/** A name as it stands inside a sentence. One with a second capital, such as a title, is kept. */
export const inSentence = (name: string): string =>
  /^\p{Lu}\P{Lu}*$/u.test(name) ? name.toLowerCase() : name

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1)

export const joined = (parts: readonly string[]): string =>
  parts.length > 1 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : (parts[0] ?? '')
