import type { Complaint, Diagnostic, Site } from '../../base/diagnostic'
import type { Span } from '../../expr/problem'
import type { KitDeclaration } from '../../kit/define-kit'
import { Names } from '../../kit/names'
import { examineTour, type TourContext } from '../../run/tour/check'
import type { Bundle } from '../bundle'
import type { Cascade } from '../finding'
import { Positions } from '../positions'
import { parseJson } from '../read/json'
import { Toolkit } from '../toolkit'
import { CheckContext } from './context'
import { ExprChecker } from './exprs'
import { Gathered } from './gathered'
import { scan } from './scan'
import { AN_ACTION } from './sequences'

const NOWHERE = { start: 0, end: 0 }

/** What tours are checked against. What their Exprs and actions use is gathered on the way. */
function tourContext(site: Site, context: CheckContext, gathered: Gathered): TourContext {
  const looking = { ...context.environments.outermost, looksOnly: true }
  const exprs = new ExprChecker(context, gathered)
  return {
    names: context.names,
    checkExpr: (src, expected) =>
      exprs
        .expr(src, site, looking, expected)
        .map((found) => ({ ...found, ...(found.span ?? NOWHERE) })),
    checkAction(json) {
      const { value, faults } = parseJson(json)
      if (faults.length > 0) return faults.map((fault) => ({ ...fault, ...fault.span }))
      const positions = new Positions('', json)
      return scan({ field: AN_ACTION, value, site }, context, gathered).map((found) => ({
        ...found,
        ...positions.spanAt(found.path, found),
      }))
    },
  }
}

function cascadeOf(
  problem: Complaint & Span,
  text: string,
  context: CheckContext,
): Complaint & Cascade {
  const word = text.slice(problem.start, problem.end)
  if (problem.code === 'tour.unknown_name') return { ...problem, unknown: word }
  if (!problem.code.startsWith('tour.unknown')) return problem
  return context.missingKit(word, 'tourVerbs', 'conditions', 'subjects') ?? problem
}

/** Checks a tour without playing it. Each finding's span is in the tour's whole text. */
export function checkTourText(name: string, text: string, context: CheckContext): Gathered {
  const gathered = new Gathered()
  const site = `tour:${name}#`
  const { problems, uses } = examineTour(text, tourContext(site, context, gathered))
  for (const { space, name: used } of uses)
    gathered.use({ space, name: used, use: 'reads', site }, context.names)
  for (const problem of problems) {
    const span = { start: problem.start, end: problem.end }
    gathered.add({ ...cascadeOf(problem, text, context), path: [], span })
  }
  return gathered
}

/** Checks a tour that is in no pack, against a game that is baked already. */
export function checkLooseTour(
  bundle: Bundle,
  kits: readonly KitDeclaration[],
  file: string,
  text: string,
): Diagnostic[] {
  const toolkit = new Toolkit(kits)
  const names = new Names(
    toolkit.vocabulary(new Set(bundle.manifest.kits.map(({ id }) => id))),
    bundle.documents,
  )
  for (const { name } of bundle.sequences) names.define('sequence', name, {})
  const positions = new Positions(file, text)
  const { findings } = checkTourText(file, text, new CheckContext(names, toolkit))
  return findings.map(({ severity = 'error', code, message, hint, span = NOWHERE }) => ({
    severity,
    code,
    message,
    hint,
    ...positions.between(span),
  }))
}
