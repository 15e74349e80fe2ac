import { SCHEMA_VERSION } from '../base/version'
import type { DocumentKind } from '../kit/define-document'
import { field } from '../kit/field'
import type { Fields } from '../kit/field-shape'
import type { AnyDocument } from '../kit/names'
import { documentPlace, type Place } from '../kit/place'
import { remembered } from './remembered'

/** The fields that every document has. */
export const ENVELOPE = {
  kind: field.string('What kind of document this is.'),
  id: field.string("The kind's prefix, then lower-case letters, digits, `_`, `-` and `.`."),
  schemaVersion: field.string('The version of the document format.', { default: SCHEMA_VERSION }),
  name: field.optional(field.string('What people call it.')),
  meta: field.optional(field.json('Your own notes, in any shape. The engine never reads them.')),
  $schema: field.optional(field.string('Where other editors find its schema.')),
} satisfies Fields

export const idPattern = ({ prefix }: DocumentKind): string =>
  `^${prefix.replaceAll('.', '\\.')}[a-z0-9_][a-z0-9_.-]*$`

/** As much of some words as may follow the prefix in an id. It may be nothing. */
export const slugOf = (words: string): string =>
  words
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\s+/g, '_')
    .replace(/[^a-z0-9_.-]/g, '')
    .replace(/^[_.-]+/, '')

const enveloped = new WeakMap<DocumentKind, DocumentKind>()

/** A kind with the envelope's fields among its own. */
export const withEnvelope = (kind: DocumentKind): DocumentKind =>
  remembered(enveloped, kind, () => ({ ...kind, fields: { ...ENVELOPE, ...kind.fields } }))

export const wholePlace = (kind: DocumentKind, document: AnyDocument): Place =>
  documentPlace(withEnvelope(kind), document)

/** The fields that say which document it is, and which no Edit changes. */
export const IDENTITY_FIELDS = ['kind', 'id', 'schemaVersion']
