import { isList, isObject, own, type Json } from '../base/json'
import { childrenOf, keyOf, pathOf, textIn, type Place } from '../kit/place'
import { parseJsonTree } from '../language/json-tree'
import type { Pack } from '../language/pack'
import { documentOf } from '../language/spots'
import type { TextFile } from '../language/text-file'
import type { Compilation } from '../pack/compilation'
import type { Path } from '../pack/origin'
import { positionsIn } from '../pack/source-map'
import { marginAt, PLAIN, written } from './json-layout'
import { Provenance } from './provenance'
import type { Takeover } from './queries'

type Answer = Takeover | { refusal: string }

const gone = (id: string) => ({ refusal: `${id} is not in the game: an Edit may have removed it.` })

function unused(make: (suffix: string) => string, isTaken: (name: string) => boolean): string {
  for (let count = 1; ; count++) {
    const name = make(count === 1 ? '' : `_${count}`)
    if (!isTaken(name)) return name
  }
}

const newFile = ({ sourceMap }: Compilation, folder: string, id: string) =>
  unused(
    (suffix) => `${folder}/${id}${suffix}.json`,
    (path) => Object.hasOwn(sourceMap.texts, path),
  )

/** A copy of a lower layer's document in the game, comments and all, which then replaces it. */
export function override(compilation: Compilation, id: string): Answer {
  const provenance = Provenance.of(compilation, id)
  if (!provenance) return gone(id)
  const { file, path } = provenance.origin
  if (provenance.isOwn) return { file, show: [...path, 'id'] }
  const { texts } = compilation.sourceMap
  const text = own(texts, file) ?? ''
  const { start } = positionsIn(texts, file).spanAt(path)
  const end = parseJsonTree(text, { start, end: text.length }).root?.end
  const copy = text
    .slice(start, end)
    .replace(/\r\n?/g, '\n')
    .replaceAll(`\n${marginAt(text, start)}`, '\n')
  return { file: newFile(compilation, 'overrides', id), create: `${copy}\n`, show: ['id'] }
}

/** What an Edit's path calls a place, if it can name it at all. */
function stepOf(place: Place, provenance: Provenance): string | undefined {
  const { parent, step, value = null } = place
  if (parent?.field.type !== 'list') return String(step).includes('/') ? undefined : String(step)
  // An Edit applies before defaults are filled, and so finds no entry in a list that is one.
  const key =
    provenance.writtenAt(place) && parent.field.key !== true
      ? keyOf(parent.field, value)
      : undefined
  return key?.includes('/') ? undefined : key
}

/** The deepest place on the way to one that a path can name, and that path. */
function nameable(target: Place, provenance: Provenance): { place: Place; path: string } {
  const way: Place[] = []
  for (let place = target; place.parent; place = place.parent) way.unshift(place)
  const steps = way.map((place) => stepOf(place, provenance))
  const length = steps.includes(undefined) ? steps.indexOf(undefined) : steps.length
  return { place: way[length - 1] ?? provenance.root, path: steps.slice(0, length).join('/') }
}

/** A value less the defaults inside it, which should go on following the engine's. */
function asWritten(place: Place, provenance: Provenance, compilation: Compilation): Json {
  const { value = null } = place
  const parts = childrenOf(place, compilation.names)
  if (parts.length === 0 || !provenance.writtenAt(place)) return value
  if (isList(value)) return parts.map((part) => asWritten(part, provenance, compilation))
  const fields = parts.map((part) => [
    part.step,
    provenance.writtenAt(part) && asWritten(part, provenance, compilation),
  ])
  return JSON.parse(
    JSON.stringify({ ...(isObject(value) && value), ...Object.fromEntries(fields) }),
  )
}

/** The game's own Edit of a document, if it has one. */
function ownEdit(
  pack: Pack,
  id: string,
): { file: string; path: Path; changes: readonly Json[] } | undefined {
  for (const file of pack.filesWhere((text) => text.includes('"Edit"') && text.includes(id))) {
    const isAlone = file.roots[0]?.node?.type === 'object'
    const documents = pack.isOfGame(file.path)
      ? file.documents().map(({ place }) => place.value)
      : []
    const index = documents.findIndex(
      (each) => textIn(each, 'kind') === 'Edit' && textIn(each, 'target') === id,
    )
    const edit = documents[index]
    if (isObject(edit))
      return {
        file: file.path,
        path: isAlone ? [] : [index],
        changes: isList(edit.edits) ? edit.edits : [],
      }
  }
  return undefined
}

/** A change in an Edit of the game's that sets a field to what it is, or where the game sets it now. */
export function editField(pack: Pack, compilation: Compilation, id: string, within: Path): Answer {
  const provenance = Provenance.of(compilation, id)
  if (!provenance) return gone(id)
  const target = provenance.placeAt(within)
  const origin = provenance.writtenAt(target)
  if (origin && provenance.layerOf(origin.file).from === 'game')
    return { file: origin.file, show: origin.path }
  if (provenance.isOwn)
    return { file: provenance.origin.file, show: [...provenance.origin.path, ...pathOf(target)] }
  const { place, path } = nameable(target, provenance)
  if (['', 'kind', 'id', 'schemaVersion'].includes(path)) {
    return {
      refusal:
        'Put the cursor on the field that you want to change, or override the whole document.',
    }
  }
  const change = { op: 'set', path, value: asWritten(place, provenance, compilation) }
  const inside = ['value', ...pathOf(target).slice(pathOf(place).length)]
  const edit = ownEdit(pack, id)
  if (edit) {
    const to = [...edit.path, 'edits']
    return {
      file: edit.file,
      append: { to, value: change },
      show: [...to, edit.changes.length, ...inside],
    }
  }
  const editId = unused(
    (suffix) => `edit.${id.replace('.', '_')}${suffix}`,
    (each) => Object.hasOwn(compilation.sourceMap.owners, each),
  )
  const document = { kind: 'Edit', id: editId, target: id, edits: [change] }
  return {
    file: newFile(compilation, 'edits', id),
    create: `${written(document, '', PLAIN)}\n`,
    show: ['edits', 0, ...inside],
  }
}

/** Edits may have moved a list's entries, so each is looked for in the resolved document by its key. */
export function editFieldAt(
  pack: Pack,
  compilation: Compilation,
  file: TextFile,
  offset: number,
): Answer {
  const spot = file.spotAt(offset)
  const id = textIn(documentOf(spot)?.place.value, 'id')
  if (!spot || id === undefined) return { refusal: 'Put the cursor on a field of a document.' }
  const root = Provenance.of(compilation, id)?.root
  if (!root) return gone(id)
  const counterpart = ({ parent, step, value = null }: Place): Place | undefined => {
    if (!parent || step === undefined) return root
    const holder = counterpart(parent)
    const list = parent.field
    const key = list.type === 'list' ? keyOf(list, value) : undefined
    const isSame = (inner: Place) =>
      key === undefined || list.type !== 'list'
        ? inner.step === step
        : keyOf(list, inner.value ?? null) === key
    const parts = holder ? childrenOf(holder, compilation.names) : []
    return parts.find(isSame) ?? (key === undefined ? holder : undefined)
  }
  const place = counterpart(spot.place)
  return place
    ? editField(pack, compilation, id, pathOf(place))
    : { refusal: `The game's ${id} no longer has this entry.` }
}
