import type { AnyDocument, Defined, Names } from '../../kit/names'
import type { Vocabulary } from '../../kit/vocabulary'
import { remembered } from '../remembered'
import type { Gathered } from './gathered'

/** What earlier compiles worked out under one vocabulary, by the very values that it came from. */
export class Memory {
  private readonly checked = new WeakMap<object, Gathered>()
  private readonly defined = new WeakMap<object, readonly Defined[]>()
  private readonly filled = new WeakMap<object, AnyDocument>()

  constructor(readonly vocabulary: Vocabulary) {}

  check(subject: object, names: Names, work: () => Gathered): Gathered {
    if (!this.checked.get(subject)?.holdsUnder(names)) this.checked.delete(subject)
    return remembered(this.checked, subject, work)
  }

  definitions(document: AnyDocument, work: () => readonly Defined[]): readonly Defined[] {
    return remembered(this.defined, document, work)
  }

  /** A document with its defaults, which rest on no other document. */
  whole(document: AnyDocument, work: () => AnyDocument): AnyDocument {
    return remembered(this.filled, document, work)
  }
}
