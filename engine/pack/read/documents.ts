import { isList, isObject, type Json, type JsonObject } from '../../base/json'
import { didYouMean, nearest } from '../../base/nearest'
import { SCHEMA_VERSION } from '../../base/version'
import { withArticle } from '../../base/words'
import type { DocumentKind } from '../../kit/define-document'
import type { AnyDocument } from '../../kit/names'
import { textIn } from '../../kit/place'
import { idPattern, slugOf } from '../envelope'
import type { Finding } from '../finding'
import type { Origin, Traced } from '../origin'
import type { Report } from '../report'
import { described, quoted } from '../words'
import type { Source } from './sources'

/** A document of a known kind. One from a broken file is good for its names and nothing else. */
export interface Entry extends Traced<AnyDocument> {
  readonly isBroken: boolean
  /** It extends a document that cannot be had, which might have given the fields that it lacks. */
  readonly isPartial?: boolean | undefined
}

const isDocument = (value: Json | undefined): value is AnyDocument =>
  textIn(value, 'kind') !== undefined && textIn(value, 'id') !== undefined

function versionFinding({ schemaVersion: version }: JsonObject): Finding | undefined {
  if (typeof version !== 'string' || version === SCHEMA_VERSION) return undefined
  const [major = 0, minor = 0] = version.split('.').map(Number)
  const [ourMajor = 0, ourMinor = 0] = SCHEMA_VERSION.split('.').map(Number)
  const isNewer = (major - ourMajor || minor - ourMinor) > 0
  return {
    code: 'document.version',
    path: ['schemaVersion'],
    message: isNewer
      ? `This document has format ${version}, which is newer than ${SCHEMA_VERSION}, the newest that this Gamewright reads.`
      : `There is no document format ${quoted(version)}.`,
    hint: isNewer ? 'Update Gamewright.' : `Write "${SCHEMA_VERSION}", or leave it out.`,
  }
}

const mendedId = (id: string, { prefix }: DocumentKind) =>
  prefix + (slugOf(id.replace(/^[^.]*\./, '')) || 'name')

/** Finds the documents in files, and checks what must hold before they can be laid in layers. */
export class DocumentReader {
  private readonly idPatterns: ReadonlyMap<string, RegExp>

  /** `kinds` are those of every kit, whether or not a game has it. */
  constructor(private readonly kinds: ReadonlyMap<string, DocumentKind>) {
    this.idPatterns = new Map([...kinds].map(([id, kind]) => [id, new RegExp(idPattern(kind))]))
  }

  read({ file, value, isBroken }: Source, report: Report): Entry[] {
    const found: Traced<Json | undefined>[] = isList(value)
      ? value.map((entry, index) => ({ value: entry, origin: { file, path: [index] } }))
      : [{ value, origin: { file, path: [] } }]
    return found.flatMap(({ value, origin }) => {
      const isUsable = isBroken
        ? this.kinds.has(textIn(value, 'kind') ?? '')
        : this.admit(value, origin, report)
      return isUsable && isDocument(value) ? [{ value, origin, isBroken }] : []
    })
  }

  private admit(value: Json | undefined, origin: Origin, report: Report): boolean {
    if (isObject(value) && value.kind === undefined) {
      report.add(origin, this.kindless(value))
      return false
    }
    const kind = this.kinds.get(textIn(value, 'kind') ?? '')
    const refusal = isObject(value)
      ? (versionFinding(value) ?? (kind ? undefined : this.unknownKind(value)))
      : notAnObject(value, origin)
    if (refusal) {
      report.add(origin, refusal)
      report.doubt(value)
    } else if (kind && isObject(value)) this.checkId(value, kind, origin, report)
    return !refusal
  }

  private checkId(value: JsonObject, kind: DocumentKind, origin: Origin, report: Report): void {
    const id = textIn(value, 'id')
    if (id !== undefined && this.idPatterns.get(kind.kind)?.test(id)) return
    const mended = mendedId(id ?? '', kind)
    const rule = `The id of ${withArticle(kind.kind)} is "${kind.prefix}" and then lower-case ASCII letters, digits, "_", "-" or "."`
    report.add(origin, {
      code: 'document.id',
      path: ['id'],
      message:
        value.id === undefined
          ? `This ${kind.kind} has no "id".`
          : `${rule}, not ${described(value.id)}.`,
      hint: id === undefined ? `Give it one, such as "${mended}".` : `Did you mean "${mended}"?`,
    })
    report.doubt(id === undefined ? value : mended)
    if (id === undefined) report.doubtStartingWith(kind.prefix)
  }

  private kindByPrefix(value: JsonObject): string | undefined {
    return [...this.kinds.values()].find(({ prefix }) => textIn(value, 'id')?.startsWith(prefix))
      ?.kind
  }

  private kindless(value: JsonObject): Finding {
    const kind = this.kindByPrefix(value)
    const hint = kind
      ? `If it is ${withArticle(kind)}, add "kind": "${kind}".`
      : 'sequences' in value
        ? 'A file of sequences has a name that ends in ".actions.json".'
        : 'Move a file that is no document to media/ or out of the pack.'
    const message = 'This object has no "kind", so it is skipped.'
    return { severity: 'warning', code: 'document.skipped', path: [], message, hint }
  }

  private unknownKind(value: JsonObject): Finding {
    const typed = textIn(value, 'kind') ?? ''
    const meant = nearest(typed, this.kinds.keys()) ?? this.kindByPrefix(value)
    return {
      code: 'document.kind',
      path: ['kind'],
      message: typed
        ? `There is no kind of document called ${quoted(typed)}.`
        : `"kind" should be the name of a kind, not ${described(value.kind)}.`,
      hint: meant
        ? didYouMean(meant, [meant])
        : `The kinds are ${[...this.kinds.keys()].join(', ')}.`,
    }
  }
}

const notAnObject = (value: Json | undefined, { file }: Origin): Finding => ({
  code: 'document.shape',
  path: [],
  message: `A file holds one document or a list of them, and this is ${described(value)}.`,
  hint: 'A document is an object with a "kind" and an "id".',
  cause: `document.shape ${file}`,
})
