import { grouped, LIMITS } from '../base/limits'
import { foreignProblem } from './foreign'
import { problemAt, type ExprProblem, type Mend, type Span } from './problem'
import type { Name, Syntax, SyntaxOf } from './syntax'
import { KEYWORDS, tokenize, type Token } from './tokens'

/** Python's precedence, loosest first. */
const LEVEL = { if: 0, or: 1, and: 2, not: 3, compare: 4, sum: 5, product: 6, sign: 7 }

const BINARY = new Map<string, readonly [op: SyntaxOf<'binary'>['op'], level: number]>([
  ['or', ['or', LEVEL.or]],
  ['and', ['and', LEVEL.and]],
  ['<', ['lt', LEVEL.compare]],
  ['<=', ['le', LEVEL.compare]],
  ['>', ['gt', LEVEL.compare]],
  ['>=', ['ge', LEVEL.compare]],
  ['==', ['eq', LEVEL.compare]],
  ['!=', ['ne', LEVEL.compare]],
  ['+', ['add', LEVEL.sum]],
  ['-', ['sub', LEVEL.sum]],
  ['*', ['mul', LEVEL.product]],
  ['/', ['div', LEVEL.product]],
  ['%', ['mod', LEVEL.product]],
])

const UNARY = new Map<string, readonly [op: SyntaxOf<'unary'>['op'], level: number]>([
  ['not', ['not', LEVEL.not]],
  ['-', ['neg', LEVEL.sign]],
  ['+', ['plus', LEVEL.sign]],
])

/** As deep as balanced parentheses go within the length limit. It bounds every walk of the tree. */
const MOST_NESTING = LIMITS.exprCharacters / 2

const across = (first: Span, last: Span): Span => ({ start: first.start, end: last.end })

class Refusal extends Error {
  constructor(readonly problem: ExprProblem) {
    super(problem.message)
  }
}

const refusal = (at: Span, message: string, mend?: Mend, code = 'expr.syntax') =>
  new Refusal(problemAt(at, code, message, mend))

class Parser {
  private readonly tokens: Token[]
  private at = 0
  private depth = 0

  constructor(private readonly src: string) {
    this.tokens = tokenize(src)
  }

  whole(): Syntax {
    const syntax = this.expression(LEVEL.if)
    if (this.next) throw this.unexpected('an operator')
    return syntax
  }

  private get next(): Token | undefined {
    return this.tokens[this.at]
  }

  private take(text: string): Token | undefined {
    return this.next?.text === text ? this.tokens[this.at++] : undefined
  }

  private expression(loosest: number): Syntax {
    if (++this.depth > MOST_NESTING && this.next) {
      throw refusal(this.next, `This is nested more than ${grouped(MOST_NESTING)} deep.`)
    }
    let left = this.unary(loosest) ?? this.members(this.atom())
    let comparison: Token | undefined
    for (let sign = this.next; sign; sign = this.next) {
      const [op, level = -1] = BINARY.get(sign.text) ?? []
      if (!op || level < loosest) break
      if (level === LEVEL.compare && comparison) throw chained(comparison, sign)
      comparison = level === LEVEL.compare ? sign : undefined
      this.at++
      const right = this.expression(level + 1)
      left = { is: 'binary', op, sign, left, right, ...across(left, right) }
    }
    if (loosest === LEVEL.if && this.next?.text === 'if') left = this.choice(left, this.next)
    this.depth--
    return left
  }

  private choice(yes: Syntax, word: Token): Syntax {
    this.at++
    const when = this.expression(LEVEL.or)
    if (!this.next) throw refusal(word, 'This "if" has no "else".', CHOICE)
    if (!this.take('else')) throw this.unexpected('"else"', CHOICE)
    const no = this.expression(LEVEL.if)
    return { is: 'if', when, yes, no, ...across(yes, no) }
  }

  private unary(loosest: number): Syntax | undefined {
    const sign = this.next
    const [op, level = 0] = UNARY.get(sign?.text ?? '') ?? []
    if (!sign || !op) return undefined
    if (level < loosest) {
      throw refusal(sign, '"not" cannot stand here bare.', {
        hint: 'Put it in parentheses with what it negates: (not x).',
      })
    }
    this.at++
    const operand = this.expression(level)
    return { is: 'unary', op, operand, ...across(sign, operand) }
  }

  private atom(): Syntax {
    const token = this.next
    const open = this.take('(')
    if (open) return { ...this.expression(LEVEL.if), ...across(open, this.close(open)) }
    if (!token || token.kind === 'symbol' || KEYWORDS.has(token.text)) {
      throw this.unexpected('a value', token?.text === 'if' ? CHOICE : undefined)
    }
    if (foreignProblem(token, this.src)) throw this.unexpected('a value')
    this.at++
    return leaf(token)
  }

  private members(of: Syntax): Syntax {
    const members: Name[] = []
    while (this.take('.')) {
      if (this.next?.kind !== 'word') throw this.unexpected('a name')
      members.push(this.next)
      this.at++
    }
    const span = across(of, members.at(-1) ?? of)
    if (of.is !== 'get') return members.length > 0 ? { is: 'member', of, members, ...span } : of
    const path = { ...of, members: [...of.members, ...members], ...span }
    const open = this.take('(')
    return open ? this.members(this.call(path, open)) : path
  }

  private call(path: SyntaxOf<'get'>, open: Token): Syntax {
    const text = [path.root, ...path.members].map((name) => name.text).join('.')
    const args: Syntax[] = []
    while (this.next && this.next.text !== ')') {
      args.push(this.expression(LEVEL.if))
      if (!this.take(',')) break
    }
    const name = { text, ...across(path, path) }
    return { is: 'call', name, args, ...across(path, this.close(open)) }
  }

  private close(open: Token): Token {
    if (!this.next) throw refusal(open, 'This "(" is never closed.', { hint: 'Add a ")".' })
    const close = this.take(')')
    if (!close) throw this.unexpected('an operator or ")"')
    return close
  }

  private unexpected(wanted: string, mend?: Mend): Refusal {
    const { next: token, src } = this
    const before = this.tokens[this.at - 1]
    if (!token && before) return refusal(before, `Expected ${wanted} after "${before.text}".`)
    if (!token) {
      return refusal({ start: 0, end: src.length }, 'The Expr is empty.', {
        hint: "Give a value, such as 0, true or 'text'.",
      })
    }
    const foreign = foreignProblem(token, src)
    if (foreign) return new Refusal(foreign)
    if (token.kind === 'unclosed') return unclosed(token)
    const message = `Expected ${wanted}, and found "${token.text}".`
    const isDecimalComma = /^\d,\d/.test(src.slice(token.start - 1))
    return refusal(token, message, isDecimalComma ? DECIMAL : mend)
  }
}

const CHOICE = { hint: 'A choice is written: a if condition else b.' }
const DECIMAL = { hint: 'A number has a decimal point and no commas: 1500.25.' }

const chained = (first: Token, second: Token) =>
  refusal(
    second,
    'Comparisons cannot be chained.',
    { hint: `Write a ${first.text} b and b ${second.text} c.` },
    'expr.chained_comparison',
  )

const unclosed = (token: Token) =>
  refusal(token, 'This string is never closed.', {
    hint: "End it with '. A quote inside a string is written \\'.",
  })

function leaf(token: Token): Syntax {
  const { kind, text, start, end } = token
  if (kind === 'unclosed') throw unclosed(token)
  if (kind === 'number') return { is: 'number', value: numberIn(token), start, end }
  if (kind === 'string') {
    const inside = { start: start + 1, end: end - 1 }
    return { is: 'string', value: stringIn(token), inside, start, end }
  }
  if (text === 'true' || text === 'false') return { is: 'bool', value: text === 'true', start, end }
  return { is: 'get', root: token, members: [], start, end }
}

function numberIn(token: Token): number {
  const digits = token.text.replace(/(\d)_(?=\d)/g, '$1')
  if (!/^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(digits)) {
    throw refusal(token, `"${token.text}" is not a number.`, {
      hint: 'Write it in decimal with no unit, as in 2, 0.5 or 1e3. To multiply, use "*".',
    })
  }
  if (!Number.isFinite(Number(digits))) throw refusal(token, `${token.text} is too large a number.`)
  return Number(digits)
}

function stringIn({ text, start }: Token): string {
  return text.slice(1, -1).replace(/\\([^])/g, (escape, char: string, offset: number) => {
    if (char === "'" || char === '\\') return char
    const span = { start: start + 1 + offset, end: start + 3 + offset }
    throw refusal(span, `A string has no escape ${escape}.`, {
      hint: "The only escapes are \\' and \\\\.",
    })
  })
}

/** The tree of an Expr, or the first thing that is wrong with its spelling. */
export function parseExpr(src: string): { syntax: Syntax } | { error: ExprProblem } {
  const most = LIMITS.exprCharacters
  // A character may take two UTF-16 units.
  if (src.length > most && Array.from(src.slice(0, 2 * most + 1)).length > most) {
    const message = `An Expr may have at most ${grouped(most)} characters.`
    const hint = 'Work out a part of it beforehand, in a variable.'
    return { error: problemAt({ start: 0, end: src.length }, 'expr.too_long', message, { hint }) }
  }
  try {
    return { syntax: new Parser(src).whole() }
  } catch (error) {
    if (error instanceof Refusal) return { error: error.problem }
    throw error
  }
}
