import { entryOf } from '../base/records'
import type { DocumentKind } from '../kit/define-document'
import type { KitDeclaration } from '../kit/define-kit'
import { vocabularyOf, type Part, type Vocabulary } from '../kit/vocabulary'
import type { Cascade } from './finding'
import type { Complaint } from '../base/diagnostic'
import { quoted } from './words'

/** Every kit that there is, of which a game has some. */
export class Toolkit {
  readonly kinds: ReadonlyMap<string, DocumentKind>
  private readonly vocabularies = new Map<string, Vocabulary>()

  constructor(readonly kits: readonly KitDeclaration[]) {
    this.kinds = new Map(
      kits.flatMap((kit) => kit.documents ?? []).map((kind) => [kind.kind, kind]),
    )
  }

  /** The same kits give the very same vocabulary, so that what was worked out from it is kept. */
  vocabulary(ids: ReadonlySet<string>): Vocabulary {
    const chosen = this.kits.filter(({ id }) => id === 'kit.core' || ids.has(id))
    const key = chosen.map(({ id }) => id).join()
    return entryOf(this.vocabularies, key, () => vocabularyOf(chosen))
  }

  /** What to say of a word that the game does not know, if a kit that it lacks declares it. */
  missingKit(
    vocabulary: Vocabulary,
    word: string,
    parts: readonly (Part | 'documents')[],
  ): (Complaint & Cascade) | undefined {
    const declares = (kit: KitDeclaration) =>
      parts.some((part) =>
        part === 'documents'
          ? kit.documents?.some(({ kind }) => kind === word)
          : Object.hasOwn(kit[part] ?? {}, word),
      )
    const kit = this.kits.find((each) => !vocabulary.kits.includes(each) && declares(each))
    return (
      kit && {
        code: 'kit.missing',
        message: `${quoted(word)} belongs to ${kit.id}, which this game does not have.`,
        hint: `Add "${kit.id}" to "kits" in game.json.`,
        unknown: kit.id,
        cause: kit.id,
      }
    )
  }
}
