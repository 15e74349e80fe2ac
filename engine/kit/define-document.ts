import type { ContentOf, LinkedOf, Sited } from './field'
import type { Fields, ScopeChange } from './field-shape'

export interface DocumentKind<Fs extends Fields = Fields> {
  /** The value of `kind`, and the name of the space that holds these documents' ids. */
  readonly kind: string
  /** How their ids start, dot included. */
  readonly prefix: string
  readonly description: string
  /** A second space that holds their ids, which kinds that can stand in for each other share. */
  readonly role?: string
  /** For a kind that the world is made from: the key under which it enters the world stamp. */
  readonly stampedAs?: string
  /** The fields beside the envelope that every document has. */
  readonly fields: Fs
  readonly scope?: ScopeChange
}

type Envelope = {
  readonly kind: string
  readonly id: string
  readonly schemaVersion: string
  readonly name?: string
}

/** A resolved document of a kind: checked, with every default filled. */
export type DocumentOf<Kind extends DocumentKind> = Envelope & ContentOf<Kind['fields']>

export type LinkedDocument<Kind extends DocumentKind> = Sited<Envelope & LinkedOf<Kind['fields']>>

export const defineDocument = <Fs extends Fields>(kind: DocumentKind<Fs>): DocumentKind<Fs> => kind
