import type { Span } from '../expr/problem'
import { KEYWORDS, tokenize, type Token } from '../expr/tokens'
import type { EmbeddedExpr } from './embedded'
import { insideOf } from './json-tree'
import type { Highlight, Range, Swatch } from './queries'
import { spaceOf } from './spaces'
import type { Spot } from './spots'
import type { TextFile } from './text-file'
import { slotOfWord } from './tour-words'

type Mark = Span & Pick<Highlight, 'as'>

function colorOfToken(token: Token, before?: Token, after?: Token): Highlight['as'] {
  const { kind, text } = token
  if (kind === 'number') return 'number'
  if (kind === 'string' || kind === 'unclosed') return 'string'
  if (kind !== 'word') return 'operator'
  if (before?.text === '.') return 'member'
  if (KEYWORDS.has(text) || text === 'true' || text === 'false') return 'keyword'
  return after?.text === '(' ? 'function' : 'root'
}

const inExpr = (expr: EmbeddedExpr): Mark[] =>
  tokenize(expr.src).map((token, at, tokens) => ({
    ...expr.written(token),
    as: colorOfToken(token, tokens[at - 1], tokens[at + 1]),
  }))

function inSpot({ place, node, parent }: Spot, { game }: TextFile): Mark[] {
  if (node?.type !== 'string') return []
  const isTag = parent !== undefined && game.shapes.formAt(parent.place)?.tag === place.step
  if (isTag || place.field.type === 'enum') return [{ ...insideOf(node), as: 'keyword' }]
  return spaceOf(place.field) === undefined ? [] : [{ ...insideOf(node), as: 'name' }]
}

/** The words of a tour that belong to a verb's form, as `with` does. Only the kits know them. */
const inTour = ({ statements, game }: TextFile): Mark[] =>
  statements.flatMap((statement) =>
    statement.words.flatMap(({ start, end }, index): Mark[] => {
      const slot = slotOfWord(statement, index, game.names.vocabulary)
      return slot && 'keyword' in slot ? [{ start, end, as: 'keyword' }] : []
    }),
  )

export function highlights(file: TextFile, range?: Range): Highlight[] {
  const within = range && file.spanOf(range)
  const inJson = [...file.spots(within)].flatMap((spot) => inSpot(spot, file))
  return [...inJson, ...file.exprs(within).flatMap(inExpr), ...inTour(file)]
    .filter(({ start, end }) => start < end)
    .sort((a, b) => a.start - b.start)
    .map((mark) => {
      const { line, column } = file.rangeOf(mark)
      return { line, column, length: mark.end - mark.start, as: mark.as }
    })
}

export const swatches = (file: TextFile): Swatch[] =>
  Array.from(file.text.matchAll(/(?<=")#[\da-f]{6}(?=")/gi), ({ 0: color, index: start }) => ({
    range: file.rangeOf({ start, end: start + color.length }),
    color,
  }))
