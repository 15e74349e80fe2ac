import { own } from '../base/json'
import type { NameRef } from '../expr/environment'
import { entryAfter } from '../form/json-edits'
import type { DocumentKind } from '../kit/define-document'
import type { Fields } from '../kit/field-shape'
import { textIn } from '../kit/place'
import { nounOf } from '../pack/check/context'
import { idPattern } from '../pack/envelope'
import { GAME_FILE } from '../pack/files'
import { SPELLINGS } from '../pack/schemas/piece'
import { originOf } from '../pack/source-map'
import type { Game } from './game'
import { nameOf, type JsonNode } from './json-tree'
import type { Pack } from './pack'
import type { FileEdits, Fix } from './queries'
import { DOCUMENT } from './shapes'
import { plainText, Skeleton } from './skeleton'
import type { TextFile } from './text-file'

// Quick fixes that add what is missing: a document, a name in one of its lists, a kit.

/** One more entry at the end of an object or a list. The file may have syntax errors elsewhere. */
function appended(file: TextFile, node: JsonNode, entry: string): FileEdits {
  const last = node.entries.at(-1)
  const insertions = last
    ? entryAfter(file.text, { offset: last.start, length: last.end - last.start }, entry)
    : [{ offset: node.start + 1, content: entry }]
  const edits = insertions.map(({ offset, content }) => ({
    ...file.rangeOf({ start: offset, end: offset }),
    content,
  }))
  return { path: file.path, edits }
}

const listIn = ({ entries }: JsonNode, name: string) =>
  entries.find((entry) => nameOf(entry) === name && entry.node?.type === 'array')?.node

interface Written {
  readonly file: TextFile
  readonly node: JsonNode
}

function addedToList({ file, node }: Written, name: string, entry: string): FileEdits {
  const list = listIn(node, name)
  return list ? appended(file, list, entry) : appended(file, node, `"${name}": [${entry}]`)
}

function* documentsOf(pack: Pack, kind: string): Generator<Written> {
  for (const file of pack.filesWhere((text) => text.includes(kind))) {
    if (!pack.isOfGame(file.path)) return
    for (const { place, node } of file.documents()) {
      if (node && textIn(place.value, 'kind') === kind) yield { file, node }
    }
  }
}

/** Beside the game's other documents of its kind, under a name that is free. */
function pathFor(id: string, kind: DocumentKind, pack: Pack): string {
  const { names, sourceMap } = pack.game
  const sibling = [...names.in(kind.kind).values()]
    .map(({ site = '' }) => originOf(sourceMap, site)?.file)
    .find((file) => file !== undefined && pack.isOfGame(file))
  // These names would make it something else than a file of documents.
  const slug = id.slice(kind.prefix.length).replace(/(^|\.)actions$|^pack$/, '$&-document')
  const stem = (sibling?.replace(/[^/]*$/, '') ?? '') + slug
  for (let copy = 1; ; copy++) {
    const path = copy === 1 ? `${stem}.json` : `${stem}-${copy}.json`
    if (own(sourceMap.texts, path) === undefined) return path
  }
}

function newDocument(
  id: string,
  kind: DocumentKind,
  pack: Pack,
  more: string[] = [],
): Required<Fix>['create'] {
  const { game } = pack
  const form = game.shapes.formsOf(DOCUMENT).find((each) => each.id === kind.kind)
  const needed = form ? new Skeleton(game).form(form, DOCUMENT, id).map(plainText) : []
  return { path: pathFor(id, kind, pack), text: `{\n  ${[...needed, ...more].join(',\n  ')}\n}\n` }
}

interface Home {
  readonly kind: DocumentKind
  /** The field of the kind that lists the names. */
  readonly list: string
  readonly key: string
  readonly fields: Fields
}

/** Where documents define the names of a space, one to an entry, as Stats do variables in `vars`. */
function homeOf({ space, name }: NameRef, { names }: Game): Home | undefined {
  const homes = [...names.vocabulary.documents.values()].flatMap((kind) =>
    Object.entries(kind.fields).flatMap(([list, field]): Home[] => {
      if (field.type !== 'list' || field.of.type !== 'object' || typeof field.key !== 'string')
        return []
      const {
        key,
        of: { fields },
      } = field
      const defining = fields[key]
      if (defining?.type !== 'name' || !new RegExp(SPELLINGS[defining.spelling]).test(name))
        return []
      const isLocal = space.startsWith(kind.prefix) && space.endsWith(defining.space)
      return isLocal || defining.space === space ? [{ kind, list, key, fields }] : []
    }),
  )
  return homes[0]
}

function declared(missing: NameRef, pack: Pack): Fix[] {
  const home = homeOf(missing, pack.game)
  if (!home) return []
  const { kind, list, key, fields } = home
  const entry = plainText(
    `{ ${new Skeleton(pack.game).fields(fields, { [key]: missing.name }).join(', ')} }`,
  )
  const owner = missing.space.slice(0, Math.max(0, missing.space.lastIndexOf('.')))
  const documents = [...documentsOf(pack, kind.kind)].filter(
    ({ node }) => owner === '' || textIn(node.value, 'id') === owner,
  )
  const document = documents.find(({ node }) => listIn(node, list)) ?? documents[0]
  const title = (path: string) => `Declare the ${nounOf(missing.space)} ${missing.name} in ${path}`
  if (document)
    return [
      {
        title: title(document.file.path),
        changes: [addedToList(document, list, entry)],
        isWorthShowing: true,
      },
    ]
  const id = kind.prefix + list
  if (owner !== '' || pack.game.names.has(kind.kind, id)) return []
  const create = newDocument(id, kind, pack, [`"${list}": [${entry}]`])
  return [{ title: title(create.path), changes: [], create }]
}

/** Ways to bring into being a name that is used and not defined. */
export function definingFixes(missing: NameRef, pack: Pack): Fix[] {
  const { space, name } = missing
  const kind = pack.game.names.vocabulary.documents.get(space)
  if (!kind) return declared(missing, pack)
  if (!new RegExp(idPattern(kind)).test(name)) return []
  return [
    { title: `Create the ${space} ${name}`, changes: [], create: newDocument(name, kind, pack) },
  ]
}

export const kitFixes = (kit: string, pack: Pack): Fix[] =>
  [...documentsOf(pack, 'GameManifest')]
    .filter(({ file }) => file.path === GAME_FILE)
    .map((manifest) => ({
      title: `Add ${kit} to the game`,
      changes: [addedToList(manifest, 'kits', JSON.stringify(kit))],
    }))
