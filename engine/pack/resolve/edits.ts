import { isObject } from '../../base/json'
import { didYouMean } from '../../base/nearest'
import type { AnyDocument } from '../../kit/names'
import { textIn, type Lookup } from '../../kit/place'
import { IDENTITY_FIELDS, wholePlace } from '../envelope'
import type { Finding } from '../finding'
import { originIn } from '../origin'
import type { Entry } from '../read/documents'
import type { Report } from '../report'
import { quoted } from '../words'
import { BadPath, changed, type Change } from './edit'
import { entriesOf, fieldsOf, type Part } from './traced'

const OPS = ['set', 'add', 'remove'] as const

/** What decides the layers and a document's place in them, and so is read before any Edit. */
const FIXED_IN_MANIFEST = [...IDENTITY_FIELDS, 'template', 'packs', 'kits', 'engine']

/** Undefined for a malformed one, which the shape check reports. */
function changeOf(part: Part): Change | undefined {
  const op = OPS.find((each) => each === textIn(part.value, 'op'))
  const path = textIn(part.value, 'path')
  if (!op || path === undefined) return undefined
  return { op, path, value: fieldsOf(part).get('value'), origin: originIn(part.origin, 'path') }
}

function refusal({ op, path, value }: Change, { kind }: AnyDocument): Finding | undefined {
  if (op === 'remove' && value) {
    return {
      code: 'edit.value',
      path: ['value'],
      atKey: true,
      message: '"remove" takes no "value".',
      hint: 'Name the entry in the path, as in "tags/wild".',
    }
  }
  if (op !== 'remove' && !value) {
    return { code: 'edit.value', path: [], unknown: 'value', message: `"${op}" needs a "value".` }
  }
  const isManifest = kind === 'GameManifest'
  const first = path.split('/')[0] ?? ''
  if ((isManifest ? FIXED_IN_MANIFEST : IDENTITY_FIELDS).includes(first)) {
    const message = `An Edit cannot change "${first}", which is read before Edits apply.`
    return { code: 'edit.path', path: ['path'], message, hint: 'Change the document itself.' }
  }
  if (path !== '' || (op === 'remove' && !isManifest)) return undefined
  return {
    code: 'edit.path',
    path: ['path'],
    message:
      op === 'remove'
        ? 'A game cannot do without its manifest.'
        : 'Only "remove" takes an empty path.',
    hint: 'To replace a whole document, write another with its id.',
  }
}

/** Makes an Edit's changes to the documents so far. A change that fails is left out. */
export function applyEdit(
  edit: Entry,
  documents: Map<string, Entry>,
  lookup: Lookup,
  report: Report,
): void {
  const id = textIn(edit.value, 'target')
  const changes = entriesOf({ value: edit.value.edits, origin: originIn(edit.origin, 'edits') })
  for (const part of changes.length > 0 ? changes : [undefined]) {
    const target = documents.get(id ?? '')
    const kind = lookup.vocabulary.documents.get(target?.value.kind ?? '')
    if (!target || !kind || target.isBroken) {
      if (!target && id !== undefined) report.add(edit.origin, missingTarget(id, documents))
      report.doubt(edit.value.edits)
      return
    }
    const change = part && changeOf(part)
    const refused = change && refusal(change, target.value)
    if (!part || !change || refused) {
      if (part && refused) report.add(part.origin, refused)
      report.doubt(part?.value)
    } else if (change.path === '') documents.delete(target.value.id)
    else {
      try {
        const made = changed(wholePlace(kind, target.value), target.origin, change, lookup)
        if (made && isObject(made.value)) {
          const value = { ...made.value, kind: kind.kind, id: target.value.id }
          documents.set(value.id, { ...target, value, origin: made.origin })
        }
      } catch (error) {
        if (!(error instanceof BadPath)) throw error
        report.add(change.origin, error.finding)
        report.doubt(change.value?.value)
      }
    }
  }
}

const missingTarget = (id: string, documents: ReadonlyMap<string, Entry>): Finding => ({
  code: 'edit.target',
  path: ['target'],
  unknown: id,
  message: `There is no document ${quoted(id)} to edit, in this layer or one below.`,
  hint: id.startsWith('edit.')
    ? 'To undo an Edit of a lower layer, write one with its id and no "edits".'
    : didYouMean(id, documents.keys()),
})
