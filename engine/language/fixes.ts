import type { Diagnostic } from '../base/diagnostic'
import { checkExpr } from '../expr/check'
import type { Span } from '../expr/problem'
import { isTemplateFile } from '../pack/files'
import { definingFixes, kitFixes } from './declare'
import { overlap } from './json-tree'
import { occurrencesAt } from './occurrences'
import type { Pack } from './pack'
import type { Fix, Range } from './queries'
import type { TextFile } from './text-file'

const replacing = (file: TextFile, span: Span, content: string, shown = content): Fix => ({
  title: shown.trim() === '' ? 'Delete it' : `Change to ${shown.trim()}`,
  changes: [{ path: file.path, edits: [{ ...file.rangeOf(span), content }] }],
})

/** The checker of Exprs knows the exact text that mends many of its problems. */
function inExpr(file: TextFile, at: Span): Fix[] {
  const expr = file.exprAt(at.start)
  if (!expr) return []
  const { problems } = checkExpr(expr.src, expr.environment, expr.expected, file.game.names)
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

function defining(pack: Pack, file: TextFile, at: Span): Fix[] {
  const [used] = occurrencesAt(file, Math.min(at.start + 1, at.end))
  return used && !pack.game.names.has(used.space, used.name) ? definingFixes(used, pack) : []
}

export function fixes(pack: Pack, file: TextFile, range: Range): Fix[] {
  const asked = file.spanOf(range)
  return pack.game.diagnostics.flatMap((diagnostic) => {
    if (diagnostic.file !== file.path || isTemplateFile(file.path)) return []
    const { code, message, line, column, endLine = line, endColumn = column } = diagnostic
    const at = file.spanOf({ line, column, endLine, endColumn })
    if (!overlap(at, asked)) return []
    const kit = code === 'kit.missing' ? /\bkit\.\w+/.exec(message)?.[0] : undefined
    if (kit !== undefined) return kitFixes(kit, pack)
    return [...inExpr(file, at), ...meant(file, at, diagnostic), ...defining(pack, file, at)]
  })
}
