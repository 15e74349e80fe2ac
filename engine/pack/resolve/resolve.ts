import { grouped, LIMITS } from '../../base/limits'
import { sortedBy } from '../../base/order'
import { Names } from '../../kit/names'
import type { Vocabulary } from '../../kit/vocabulary'
import { GAME_FILE, type PackFiles } from '../files'
import type { Finding } from '../finding'
import type { DocumentReader, Entry } from '../read/documents'
import type { Sources } from '../read/sources'
import type { Report } from '../report'
import type { Template } from '../template'
import type { Toolkit } from '../toolkit'
import { applyEdit } from './edits'
import { inherit } from './inherit'
import { layersOf, pinnedTemplate, type Layer } from './layers'
import { chosenVocabulary, engineFinding, onlyDocuments } from './manifest'
import { placedDocuments, type Stack } from './stack'

export interface Resolver {
  readonly toolkit: Toolkit
  readonly templates: readonly Template[]
  readonly reader: DocumentReader
  readonly sources: Sources
}

/** A game's layers made into one. Defaults are yet to be filled. */
export interface Resolved {
  readonly template: Template | undefined
  readonly vocabulary: Vocabulary
  readonly layers: readonly Layer[]
  /** By id, in id order. */
  readonly documents: ReadonlyMap<string, Entry>
  readonly inLayerOrder: readonly Entry[]
  /** Documents that have done their work, and are checked but not baked: Edits and PackManifests. */
  readonly spent: readonly Entry[]
}

function findManifest(
  files: PackFiles,
  { reader, sources }: Resolver,
  report: Report,
): Entry | undefined {
  const content = files[GAME_FILE]
  const source =
    content === undefined ? undefined : sources.read(GAME_FILE, content, 'documents', report)
  const manifest =
    source && reader.read(source, report).find(({ value }) => value.kind === 'GameManifest')
  if (manifest || source?.isBroken || report.isInDoubt) return manifest
  report.addAt(
    { file: GAME_FILE, line: 1, column: 1 },
    {
      code: 'manifest.missing',
      message: source
        ? `${GAME_FILE} holds no GameManifest.`
        : `This folder is no pack: it has no ${GAME_FILE}.`,
      hint: source
        ? 'The least is {"kind": "GameManifest", "id": "game.mine", "template": {"id": "tpl.logic"}}.'
        : 'Name the folder of a pack, or make one with "gamewright new".',
    },
  )
  return undefined
}

/** Lays each layer over those below, and then makes its Edits. Gives the Edits that were made. */
function layOver(
  stacks: readonly Stack[],
  documents: Map<string, Entry>,
  lookup: Names,
  report: Report,
): Entry[] {
  const edits = new Map(stacks.flatMap((stack) => stack.edits).map((edit) => [edit.value.id, edit]))
  for (const stack of stacks) {
    for (const entry of stack.documents) {
      if (lookup.vocabulary.documents.has(entry.value.kind)) documents.set(entry.value.id, entry)
    }
    for (const edit of sortedBy(stack.edits, ({ value }) => value.id)) {
      if (!edit.isBroken && edits.get(edit.value.id) === edit)
        applyEdit(edit, documents, lookup, report)
    }
  }
  return [...edits.values()]
}

function reportKitless(
  stacks: readonly Stack[],
  toolkit: Toolkit,
  vocabulary: Vocabulary,
  report: Report,
): void {
  for (const { value, origin, isBroken } of stacks.flatMap((stack) => stack.documents)) {
    if (isBroken || vocabulary.documents.has(value.kind)) continue
    const complaint = toolkit.missingKit(vocabulary, value.kind, ['documents'])
    if (complaint) report.add(origin, { ...complaint, path: ['kind'] })
    report.doubt(value)
  }
}

const TOO_MANY: Finding = {
  code: 'limit.documents',
  path: [],
  message: `With this one, the game is over the limit of ${grouped(LIMITS.documents)} documents.`,
}

export function resolve(files: PackFiles, resolver: Resolver, report: Report): Resolved {
  const { toolkit, templates, reader, sources } = resolver
  const manifest = findManifest(files, resolver, report)
  const complain = (finding: Finding | undefined) => {
    if (finding && manifest && !manifest.isBroken) report.add(manifest.origin, finding)
  }
  const template = manifest && pinnedTemplate(manifest, templates, complain)
  if (!template) report.doubtStartingWith('')
  complain(manifest && engineFinding(manifest))

  const layers = layersOf(files, manifest, template, report)
  const stacks = layers.map((layer) => {
    const entries = layer.files
      .filter(({ role }) => role === 'documents')
      .flatMap(({ file, content }) =>
        reader.read(sources.read(file, content, 'documents', report), report),
      )
    return placedDocuments(layer, entries, report)
  })
  const manifests = stacks.flatMap((stack) => stack.manifest ?? [])
  const vocabulary = chosenVocabulary(toolkit, template, manifests, report)
  reportKitless(stacks, toolkit, vocabulary, report)

  const lookup = new Names(vocabulary, [])
  const documents = new Map<string, Entry>()
  const edits = layOver(stacks, documents, lookup, report)
  const oneTooMany = [...documents.values()][LIMITS.documents]
  if (oneTooMany) {
    report.add(oneTooMany.origin, TOO_MANY)
    report.doubtStartingWith('')
    documents.clear()
  }
  inherit(documents, lookup, report)

  const game = documents.get(manifest?.value.id ?? '')
  if (game) {
    const survivors = stacks.map((stack) =>
      stack.documents.filter(({ value }) => documents.has(value.id)),
    )
    const value = { ...game.value, ...onlyDocuments(game, survivors, vocabulary, report) }
    documents.set(value.id, { ...game, value })
  }
  return {
    template,
    vocabulary,
    layers,
    documents: new Map(sortedBy(documents, ([id]) => id)),
    inLayerOrder: [...documents.values()],
    spent: [...edits, ...manifests.filter(({ value }) => value.kind === 'PackManifest')],
  }
}
