import { keyOf, textIn } from '../kit/place'
import { parseTour } from '../run/tour/parse'
import type { Statement } from '../run/tour/syntax'
import type { OutlineEntry } from './queries'
import { DOCUMENT } from './shapes'
import { spotsIn, type Spot } from './spots'
import type { TextFile } from './text-file'
import { endOfCommand } from './tour-blocks'

/** A document goes by its id, and an object in a keyed list by its key. */
function labelOf({ place, node, parent }: Spot): Pick<OutlineEntry, 'name' | 'detail'> | undefined {
  const { field, value = null } = place
  const list = parent?.place.field
  if (node?.type !== 'object') return undefined
  const name =
    field === DOCUMENT ? textIn(value, 'id') : list?.type === 'list' && keyOf(list, value)
  const detail = field === DOCUMENT ? textIn(value, 'kind') : parent?.place.step
  return name ? { name, detail: String(detail ?? '') } : undefined
}

function ofSpot(spot: Spot, file: TextFile): OutlineEntry[] {
  const children = spotsIn(spot, file.game).flatMap((inner) => ofSpot(inner, file))
  const label = labelOf(spot)
  return label && spot.node ? [{ ...label, range: file.rangeOf(spot.node), children }] : children
}

const ofStatement = (statement: Statement, file: TextFile): OutlineEntry => ({
  name: file.text.slice(statement.start, statement.end).replace(/\s+/g, ' '),
  detail: '',
  range: file.rangeOf({ start: statement.start, end: endOfCommand(statement, file.text) }),
  children: (statement.body ?? []).map((inner) => ofStatement(inner, file)),
})

export const outline = (file: TextFile): OutlineEntry[] =>
  file.isTour
    ? parseTour(file.text).statements.map((statement) => ofStatement(statement, file))
    : file.roots.flatMap((root) => ofSpot(root, file))
