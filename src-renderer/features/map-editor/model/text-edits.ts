import { required } from '#engine/base/invariant'
import { canonicalJson, isList, isObject, own, type Json } from '#engine/base/json'
import { JsonText } from '#engine/form/json-edits'
import { layoutOf, marginAt } from '#engine/form/json-layout'
import { defaultOf } from '#engine/kit/defaults'
import type { FieldShape } from '#engine/kit/field-shape'
import { keyOf } from '#engine/kit/place'
import type { Path } from '#engine/pack/origin'
import { JSON_OPTIONS, nodeAlong, offsetInString } from '#engine/pack/positions'
import { map as mapKind, type TileMap } from '#kits/maps/map'
import { parseTree, type Node } from 'jsonc-parser'
import { applyEdits, fitEdits, type TextEdit } from '../../../state/workspace/text-edit'
import type { MapText } from './read-map'

type Step = (json: JsonText) => TextEdit[]

const isSame = (a: Json | undefined, b: Json | undefined) =>
  a === b || canonicalJson([a ?? null]) === canonicalJson([b ?? null])

/** A value as an author would write it: without the fields that are at their defaults. */
function terse(field: FieldShape, value: Json): Json {
  if (field.type !== 'object' || !isObject(value)) return value
  const said = Object.entries(field.fields).flatMap(([name, inner]) =>
    isSame(value[name], defaultOf(inner)) ? [] : [[name, value[name]]],
  )
  return Object.fromEntries(said)
}

/** The steps that turn one value into another, touching no entry or field that is in both. */
function stepsAt(
  path: Path,
  field: FieldShape,
  was: Json | undefined,
  now: Json | undefined,
): Step[] {
  if (isSame(was, now)) return []
  if (field.type === 'list' && field.key && isList(was) && isList(now)) {
    const [before, after] = [was, now].map((list) => new Map(list.map((e) => [keyOf(field, e), e])))
    const added = now.filter((entry) => !before?.has(keyOf(field, entry)))
    // From the last, so that an entry's going moves none that is still to be changed.
    const kept = was.map((entry, index) =>
      stepsAt([...path, index], field.of, entry, after?.get(keyOf(field, entry))),
    )
    const append =
      (entry: Json): Step =>
      (json) =>
        json.append(path, terse(field.of, entry))
    // Begun empty, a list gets a line for each entry, and so reads well in a diff.
    const begin: Step = (json) => (json.remove(path).length > 0 ? [] : json.set(path, []))
    return [...kept.toReversed().flat(), ...(was.length === 0 ? [begin] : []), ...added.map(append)]
  }
  if (isObject(was) && isObject(now) && (field.type === 'object' || field.type === 'map')) {
    return [...new Set([...Object.keys(was), ...Object.keys(now)])].flatMap((key) => {
      const inner = field.type === 'map' ? field.of : own(field.fields, key)
      return inner ? stepsAt([...path, key], inner, own(was, key), own(now, key)) : []
    })
  }
  if (now === undefined || isSame(now, defaultOf(field))) return [(json) => json.remove(path)]
  return [(json) => json.set(path, terse(field, now))]
}

/** The stretch in which two texts differ: where it starts, and where it ends in each. */
function difference(was: string, now: string) {
  const shared = Math.min(was.length, now.length)
  let [start, tail] = [0, 0]
  while (start < shared && was[start] === now[start]) start++
  while (tail < shared - start && was.at(-1 - tail) === now.at(-1 - tail)) tail++
  return { start, wasEnd: was.length - tail, nowEnd: now.length - tail }
}

function editOf(text: string, steps: readonly Step[]): TextEdit[] {
  if (steps.length === 0) return []
  const take = (was: string, step: Step) =>
    applyEdits(was, fitEdits(was, step(new JsonText(was)))).text
  const edited = steps.reduce(take, text)
  const { start, wasEnd, nowEnd } = difference(text, edited)
  // The edit must not cut a CRLF in two.
  const from = text[start - 1] === '\r' ? start - 1 : start
  const more = text[wasEnd] === '\n' ? 1 : 0
  return [
    { offset: from, length: wasEnd + more - from, content: edited.slice(from, nowEnd + more) },
  ]
}

/** Rows one above another, so that they can be read as a picture. */
function rowsText(text: string, rows: readonly string[], margin: string): string {
  const lines = rows.map((row) => margin + layoutOf(text).indent + JSON.stringify(row))
  return `[\n${lines.join(',\n')}\n${margin}]`
}

/** Within each row that differs, only from its first changed character to its last. */
function rowEdits(text: string, list: Node, was: readonly string[], now: readonly string[]) {
  if (was.length !== now.length) {
    const content = rowsText(text, now, marginAt(text, list.offset))
    return [{ offset: list.offset, length: list.length, content }]
  }
  return now.flatMap((row, index): TextEdit[] => {
    const [before = '', node] = [was[index], list.children?.[index]]
    if (row === before || !node) return []
    const { start, wasEnd, nowEnd } = difference(before, row)
    const offset = offsetInString(text, node.offset, start)
    const length = offsetInString(text, node.offset, wasEnd) - offset
    return [{ offset, length, content: JSON.stringify(row.slice(start, nowEnd)).slice(1, -1) }]
  })
}

function gridEdits({ text, path, map: was }: MapText, now: TileMap): TextEdit[] {
  if (was.tiles === now.tiles && was.heights === now.heights) return []
  const root = required(parseTree(text, [], JSON_OPTIONS), 'JSON')
  const tiles = nodeAlong(root, [...path, 'tiles']).node
  const heights = nodeAlong(root, [...path, 'heights'])
  const edits = rowEdits(text, tiles, was.tiles, now.tiles)
  if (heights.isExact) return [...edits, ...rowEdits(text, heights.node, was.heights, now.heights)]
  if (now.heights.length === 0) return edits
  const margin = marginAt(text, tiles.offset)
  const content = `,\n${margin}"heights": ${rowsText(text, now.heights, margin)}`
  return [...edits, { offset: tiles.offset + tiles.length, length: 0, content }]
}

const LISTS = ['legend', 'entities', 'places', 'areas', 'doors'] as const

/** The least that must change in a Map's text for it to say something else. */
export function textEdits(source: MapText, now: TileMap): TextEdit[] {
  const { text, path, map: was } = source
  const inLists = LISTS.flatMap((name) =>
    editOf(text, stepsAt([...path, name], mapKind.fields[name], was[name], now[name])),
  )
  return [...gridEdits(source, now), ...inLists]
}
