import { sortedBy } from '../base/order'
import type { DocumentKind } from './define-document'
import type { KitDeclaration } from './define-kit'
import { field } from './field'
import type { Family, Fields } from './field-shape'

const PARTS = [
  'components',
  'systems',
  'actions',
  'events',
  'functions',
  'gameMembers',
  'entityMembers',
  'commands',
  'tasks',
  'passes',
  'builders',
  'lists',
  'fields',
  'tourVerbs',
  'conditions',
  'subjects',
  'bots',
] as const

export type Part = (typeof PARTS)[number]

/** A declaration, with the id of the kit that made it. */
type Word<P extends Part> = NonNullable<KitDeclaration[P]>[string] & { readonly kit: string }

/** Everything that a set of kits lets a game say. */
export type Vocabulary = { readonly [P in Part]: ReadonlyMap<string, Word<P>> } & {
  /** Each after those that it requires. */
  readonly kits: readonly KitDeclaration[]
  readonly documents: ReadonlyMap<string, DocumentKind & { readonly kit: string }>
}

export const PART_OF_FAMILY = {
  action: 'actions',
  component: 'components',
  pass: 'passes',
  task: 'tasks',
} as const satisfies Record<Family, Part>

/** The vocabulary of these kits and all that they require. Their order here does not matter. */
export function vocabularyOf(chosen: readonly KitDeclaration[]): Vocabulary {
  const kits = withRequirements(chosen)
  const parts = PARTS.map((part) => [part, gather(kits, (kit) => Object.entries(kit[part] ?? {}))])
  const documents = gather(kits, (kit) => (kit.documents ?? []).map((kind) => [kind.kind, kind]))
  return { ...Object.fromEntries(parts), kits, documents }
}

function withRequirements(chosen: readonly KitDeclaration[]): KitDeclaration[] {
  const ordered = new Map<string, KitDeclaration>()
  const add = (kit: KitDeclaration) => {
    if (ordered.has(kit.id)) return
    kit.requires?.forEach(add)
    ordered.set(kit.id, kit)
  }
  sortedBy(chosen, (kit) => kit.id).forEach(add)
  return [...ordered.values()]
}

function gather<T extends object>(
  kits: readonly KitDeclaration[],
  entriesOf: (kit: KitDeclaration) => (readonly [string, T])[],
): Map<string, T & { kit: string }> {
  const words = new Map<string, T & { kit: string }>()
  for (const kit of kits) {
    for (const [id, word] of entriesOf(kit)) {
      const taken = words.get(id)
      if (taken) throw new Error(`Both ${taken.kit} and ${kit.id} declare "${id}".`)
      words.set(id, { ...word, kit: kit.id })
    }
  }
  return words
}

const EVERY_PASS = {
  id: field.name('.pass', 'Names the pass, and its random stream.'),
  after: field.list(field.ref('.pass', 'A pass.'), 'Passes that must run first.', { key: true }),
}

/** The fields that go beside the tag when content picks `id` from a family. */
export function pickedFields(
  vocabulary: Vocabulary,
  family: Family,
  id: string,
): Fields | undefined {
  const word = vocabulary[PART_OF_FAMILY[family]].get(id)
  if (!word) return undefined
  return family === 'pass' ? { ...EVERY_PASS, ...word.params } : (word.params ?? {})
}
