import type { Diagnostic } from '../base/diagnostic'
import { own } from '../base/json'
import { checkExpr } from '../expr/check'
import type { Span } from '../expr/problem'
import type { DocumentKind } from '../kit/define-document'
import { idPattern } from '../pack/envelope'
import { isTemplateFile } from '../pack/files'
import { originOf } from '../pack/source-map'
import type { Game } from './game'
import { occurrencesAt } from './occurrences'
import type { Fix, Range } from './queries'
import { DOCUMENT } from './shapes'
import { plainText, Skeleton } from './skeleton'
import type { TextFile } from './text-file'

const overlap = (a: Span, b: Span) => a.start <= b.end && b.start <= a.end

const replacing = (file: TextFile, span: Span, content: string, shown = content): Fix => ({
  title: shown.trim() === '' ? 'Delete it' : `Change to ${shown.trim()}`,
  changes: [{ path: file.path, edits: [{ ...file.rangeOf(span), content }] }],
})

/** The checker of Exprs knows the exact text that mends many of its problems. */
function inExpr(file: TextFile, at: Span): Fix[] {
  const expr = file.exprAt(at.start)
  if (!expr) return []
  const { names } = file.game
  const spaces = { namesIn: (space: string) => names.in(space).keys() }
  const { problems } = checkExpr(expr.src, expr.environment, expr.expected, spaces)
  return problems.flatMap(({ fix, ...problem }) => {
    const span = expr.written(problem)
    if (fix === undefined || !overlap(span, at)) return []
    return [replacing(file, span, expr.spot ? JSON.stringify(fix).slice(1, -1) : fix, fix)]
  })
}

function meant(file: TextFile, at: Span, { hint = '' }: Diagnostic): Fix[] {
  const name = /^Did you mean "(.+?)"\?/.exec(hint)?.[1]
  const written = file.text.slice(at.start, at.end)
  if (name === undefined || file.exprAt(at.start) || /^[[{]/.test(written)) return []
  return [replacing(file, at, written.startsWith('"') ? JSON.stringify(name) : name, name)]
}

/** Beside the game's other documents of its kind, under a name that is free. */
function pathFor(id: string, kind: DocumentKind, { names, sourceMap }: Game): string {
  const sibling = [...names.in(kind.kind).values()]
    .map(({ site = '' }) => originOf(sourceMap, site)?.file)
    .find((file) => file !== undefined && !isTemplateFile(file) && !file.startsWith('../'))
  // `actions.json` would be taken for sequences.
  const stem = (sibling?.replace(/[^/]*$/, '') ?? '') + id.replace(/\.actions$/, '-actions')
  for (let copy = 1; ; copy++) {
    const path = copy === 1 ? `${stem}.json` : `${stem}-${copy}.json`
    if (own(sourceMap.texts, path) === undefined) return path
  }
}

function missingDocument(file: TextFile, at: Span): Fix[] {
  const { game } = file
  const [used] = occurrencesAt(file, Math.min(at.start + 1, at.end))
  const kind = used && game.names.vocabulary.documents.get(used.space)
  const form = game.shapes.formsOf(DOCUMENT).find(({ id }) => id === kind?.kind)
  if (!used || !kind || !form || game.names.has(used.space, used.name)) return []
  if (!new RegExp(idPattern(kind)).test(used.name)) return []
  const text = `${plainText(new Skeleton(game).whole(form, DOCUMENT, used.name))}\n`
  const create = { path: pathFor(used.name, kind, game), text }
  return [{ title: `Create the ${kind.kind} ${used.name}`, changes: [], create }]
}

export function fixes(file: TextFile, range: Range): Fix[] {
  const asked = file.spanOf(range)
  return file.game.diagnostics.flatMap((diagnostic) => {
    if (diagnostic.file !== file.path || isTemplateFile(file.path)) return []
    const { line, column, endLine = line, endColumn = column } = diagnostic
    const at = file.spanOf({ line, column, endLine, endColumn })
    if (!overlap(at, asked)) return []
    return [...inExpr(file, at), ...meant(file, at, diagnostic), ...missingDocument(file, at)]
  })
}
