import { siteIn } from '../base/diagnostic'
import { own } from '../base/json'
import type { Span } from '../expr/problem'
import type { FieldShape } from '../kit/field-shape'
import { asWritten } from '../kit/or-expr'
import { textIn, type Place } from '../kit/place'
import { documentPlaceOf, followPath, placeOfChange, type PathStep } from './edit-paths'
import type { Game } from './game'
import { holdsCursor, nameOf, overlap, touches, type JsonEntry, type JsonNode } from './json-tree'
import { ACTOR, DOCUMENT } from './shapes'

/** A place as it is written: some JSON, with the field that says what it means. */
export interface Spot {
  readonly place: Place
  /** Absent while only the key is typed. */
  readonly node: JsonNode | undefined
  /** Absent for the outermost value. */
  readonly entry?: JsonEntry
  readonly parent?: Spot
}

export const UNDECLARED: FieldShape = { type: 'json', description: '' }

export function rootSpot(field: FieldShape, node: JsonNode | undefined, game: Game): Spot {
  const value = node?.value
  return {
    node,
    place: field === DOCUMENT ? documentPlaceOf(value, game) : { field, value, site: '#' },
  }
}

/** The spot of the whole document that a spot lies in. */
export const documentOf = (spot: Spot | undefined): Spot | undefined =>
  !spot || spot.place.field === DOCUMENT ? spot : documentOf(spot.parent)

/** The target, if the spot is one change of an Edit. */
function targetOf({ parent }: Spot): string | undefined {
  const document = parent?.parent?.place
  const isChange = document?.field === DOCUMENT && parent?.place.step === 'edits'
  return isChange && textIn(document.value, 'kind') === 'Edit'
    ? textIn(document.value, 'target')
    : undefined
}

/** The steps of the path, if the spot is the `path` of a change in an Edit. */
export function pathAt({ place, parent }: Spot, game: Game): PathStep[] | undefined {
  const target = parent && place.step === 'path' ? targetOf(parent) : undefined
  if (target === undefined || typeof place.value !== 'string') return undefined
  return followPath(target, place.value, game)
}

function fieldIn({ place }: Spot, name: string, game: Game): FieldShape {
  const { field } = place
  if (field.type === 'list' || field.type === 'map') return field.of
  const fields = field.type === 'expr' && ACTOR.type === 'object' ? ACTOR.fields : undefined
  return own(fields ?? game.shapes.fieldsAt(place), name) ?? UNDECLARED
}

function spotOf(parent: Spot, entry: JsonEntry, index: number, game: Game): Spot {
  const { node } = entry
  const value = node?.value
  const step = entry.key ? nameOf(entry) : index
  const field = fieldIn(parent, String(step), game)
  if (field === DOCUMENT) return { ...rootSpot(field, node, game), entry, parent }
  const target = step === 'value' ? targetOf(parent) : undefined
  const changed = target === undefined ? undefined : placeOfChange(target, parent.place.value, game)
  const place = changed ?? {
    field,
    site: siteIn(parent.place.site, step),
    parent: parent.place,
    step,
  }
  return { place: { ...place, field: asWritten(place.field, value), value }, node, entry, parent }
}

export const spotsIn = (spot: Spot, game: Game): Spot[] =>
  (spot.node?.entries ?? []).map((entry, index) => spotOf(spot, entry, index, game))

/** A spot and all that lie inside it, in the order written, less any that are outside `within`. */
export function* spotsUnder(spot: Spot, game: Game, within?: Span): Generator<Spot> {
  yield spot
  for (const [index, entry] of (spot.node?.entries ?? []).entries()) {
    if (!within || overlap(entry, within))
      yield* spotsUnder(spotOf(spot, entry, index, game), game, within)
  }
}

/** Whether a cursor is on an entry, or where its missing value would go. */
function isOn(entry: JsonEntry, next: JsonEntry | undefined, offset: number): boolean {
  const { key, colon, node, comma } = entry
  if (key && holdsCursor(key, offset)) return true
  if (node)
    return (
      holdsCursor(node, offset) || touches({ start: colon ?? Infinity, end: node.start }, offset)
    )
  return (
    colon !== undefined && touches({ start: colon, end: comma ?? next?.start ?? Infinity }, offset)
  )
}

/** The innermost spot at a cursor. Between the entries of an object or a list, it is that. */
export function spotAt(spot: Spot, offset: number, game: Game): Spot {
  if (!spot.node || !holdsCursor(spot.node, offset)) return spot
  const { entries } = spot.node
  const index = entries.findIndex((entry, at) => isOn(entry, entries[at + 1], offset))
  const entry = entries[index]
  return entry ? spotAt(spotOf(spot, entry, index, game), offset, game) : spot
}
