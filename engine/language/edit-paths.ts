import { siteIn } from '../base/diagnostic'
import { isList, isObject, own } from '../base/json'
import type { Span } from '../expr/problem'
import { columnKey } from '../kit/columns'
import type { FieldShape } from '../kit/field-shape'
import { keyOf, textIn, type Place } from '../kit/place'
import type { Game } from './game'
import { DOCUMENT } from './shapes'

/** One name in an Edit's path, with its offsets in the path. */
export interface PathStep extends Span {
  readonly text: string
  readonly from: Place
  /** Where it leads, if that is declared. The value may be absent. */
  readonly to: Place | undefined
  /** The field that the name is a value of, if it is the key of a list's entry or of a map. */
  readonly keyField: FieldShape | undefined
}

/** The place of a whole document, with the scope of its kind around it. */
export function documentPlaceOf(value: Place['value'], { names }: Game): Place {
  const site = `${textIn(value, 'id') ?? ''}#`
  const { scope } = names.vocabulary.documents.get(textIn(value, 'kind') ?? '') ?? {}
  const parent = { field: { type: 'json', description: '', scope } as const, value, site }
  return { field: DOCUMENT, value, site, parent }
}

function stepFrom(from: Place, text: string, game: Game): Pick<PathStep, 'to' | 'keyField'> {
  const { field, value } = from
  const place = (inner: FieldShape, held: Place['value']): Place => ({
    field: inner,
    value: held,
    site: siteIn(from.site, text),
    parent: from,
    step: text,
  })
  if (field.type === 'list' && field.key !== undefined) {
    const { key, of } = field
    const entry = (isList(value) ? value : []).find((each) => keyOf(field, each) === text)
    if (key === true) return { to: place(of, entry), keyField: of }
    // An entry that an Edit has removed is gone from the document, and its key still tells its form.
    const to = place(of, entry ?? { [key]: text })
    return { to, keyField: own(game.shapes.fieldsAt(to), key) }
  }
  const held = isObject(value) ? own(value, text) : undefined
  if (field.type === 'map') return { to: place(field.of, held), keyField: field.keys }
  const inner = own(game.shapes.fieldsAt(from), text)
  return { to: inner && place(inner, held), keyField: columnKey(field, text) }
}

/** Follows a path into the resolved document with the id `target`, for as far as it leads. */
export function followPath(target: string, path: string, game: Game): PathStep[] {
  const kinds = [...game.names.vocabulary.documents.values()]
  const kind = kinds.find(({ prefix }) => target.startsWith(prefix))?.kind
  if (kind === undefined) return []
  const document = game.names.in(kind).get(target)?.holder ?? { kind, id: target }
  const steps: PathStep[] = []
  let from: Place | undefined = documentPlaceOf(document, game)
  let start = 0
  for (const text of path.split('/')) {
    if (!from) break
    const step: PathStep = {
      text,
      from,
      start,
      end: start + text.length,
      ...stepFrom(from, text, game),
    }
    steps.push(step)
    from = step.to
    start = step.end + 1
  }
  return steps
}

/** The place at which a change puts its `value`. */
export function placeOfChange(
  target: string,
  change: Place['value'],
  game: Game,
): Place | undefined {
  const path = textIn(change, 'path') ?? ''
  const last = followPath(target, path, game).at(-1)
  const place = last?.end === path.length ? last.to : undefined
  if (!place || textIn(change, 'op') !== 'add') return place
  if (place.field.type !== 'list') return undefined
  return { field: place.field.of, value: undefined, site: siteIn(place.site, '+'), parent: place }
}
