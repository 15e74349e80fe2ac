import type { Site } from '../../base/diagnostic'
import { checkExpr, checkText, type ExprProblem } from '../../expr'
import type { Environment } from '../../expr/environment'
import type { Checked } from '../../expr/check'
import type { ValueType } from '../../expr/value'
import type { Finding } from '../finding'
import type { CheckContext } from './context'
import type { Gathered } from './gathered'

/** A complaint about part of an Expr. One `aboutScope` would not be made if the roots were others. */
export type ExprFinding = Omit<Finding, 'path'> & { readonly aboutScope?: boolean }

/** Checks Exprs against a game, and notes what they use and the programs that they need. */
export class ExprChecker {
  constructor(
    private readonly context: CheckContext,
    private readonly gathered: Gathered,
  ) {}

  expr(src: string, site: Site, environment: Environment, expected?: ValueType): ExprFinding[] {
    const checked = checkExpr(src, environment, expected)
    this.gathered.exprs.push({ src, type: checked.type })
    return this.findings(src, site, checked)
  }

  text(words: string, site: Site, environment: Environment): ExprFinding[] {
    const checked = checkText(words, environment)
    this.gathered.exprs.push(...checked.fillings.map(({ src, type }) => ({ src, type })))
    return this.findings(words, site, checked)
  }

  private findings(
    src: string,
    site: Site,
    { problems, uses }: Pick<Checked, 'problems' | 'uses'>,
  ) {
    const { names } = this.context
    const found: ExprFinding[] = []
    let readsMalformed = false
    for (const { space: declared, name, start, end } of uses) {
      const space = names.holderOf(declared, name)
      this.gathered.use({ space, name, use: 'reads', site }, names)
      readsMalformed ||= space === 'var' && names.varType(name) === undefined
      if (!names.has(space, name))
        found.push({ ...this.context.unknownName(space, name), span: { start, end } })
    }
    // A variable with no sound default has no type, and its own error says so.
    if (readsMalformed) this.gathered.isSound = false
    const meant = problems.filter(({ code }) => !readsMalformed || code !== 'expr.type')
    return [...found, ...meant.map((problem) => this.finding(src, problem))]
  }

  private finding(src: string, { code, message, hint, start, end }: ExprProblem): ExprFinding {
    const word = src.slice(start, end)
    const root = /(?:^|[^.\w])(game|var|tune|event|row)\s*\.\s*$/.exec(
      src.slice(Math.max(0, start - 16), start),
    )?.[1]
    const span = { start, end }
    if (code === 'expr.unknown_function') {
      return { ...(this.context.missingKit(word, 'functions') ?? { code, message, hint }), span }
    }
    if (code !== 'expr.unknown_member') {
      return { code, message, hint, span, aboutScope: code === 'expr.root_unavailable' }
    }
    const lacking =
      root === 'game'
        ? this.context.missingKit(word, 'gameMembers')
        : !root && this.context.missingKit(word, 'entityMembers', 'components')
    return {
      ...(lacking || { code, message, hint, unknown: word }),
      span,
      aboutScope: root === 'event' || root === 'row',
    }
  }
}
