import { LIMITS } from '../../base/limits'
import { problemAt } from './syntax'
import type { ParsedTour, Span, Statement, TourProblem, Word } from './syntax'

const BLANKS = /[^\S\r\n]+/y
const LINE_END = /\r\n|\r|\n/y
const REST_OF_LINE = /[^\r\n]*/y
const PLAIN_WORD = /[^\s;{}#(]+/y
/** Up to the end of the command, reading past anything inside an Expr's strings. */
const BARE_EXPR = /(?:[^\r\n;}#']+|'(?:\\[^\r\n]|[^\\'\r\n])*'?)+/y
const EXPR_PIECE = /[^\r\n;}#'()]+|'(?:\\[^\r\n]|[^\\'\r\n])*'?|[()]/y
const JSON_PIECE = /[^\r\n"{}]+|"(?:\\[^\r\n]|[^\\"\r\n])*"?|[{}]/y

/** Splits a tour into commands. It needs no game, and any text gives an answer. */
export const parseTour = (text: string): ParsedTour => new Parser(text).tour()

class Parser {
  private at = 0
  private line = 1
  private lineStart = 0
  private readonly comments: Span[] = []
  private readonly problems: TourProblem[] = []

  constructor(private readonly text: string) {
    if (text.startsWith('\uFEFF')) this.at = this.lineStart = 1
  }

  tour(): ParsedTour {
    const statements = this.block(0)
    return { statements, comments: this.comments, problems: this.problems }
  }

  private block(depth: number): Statement[] {
    const statements: Statement[] = []
    for (this.skipBetween(); this.at < this.text.length; this.skipBetween()) {
      if (this.next !== '}') statements.push(this.statement(depth))
      else if (depth > 0) break
      else this.complain(this.at++, 'This } closes nothing.', 'Remove it, or add a `repeat N {`.')
    }
    return statements
  }

  private statement(depth: number): Statement {
    const { at: start, line } = this
    const column = start - this.lineStart + 1
    const problemsBefore = this.problems.length
    const verb = this.word('')
    const words: Word[] = []
    const opensBody = () => verb.text === 'repeat' && this.next === '{'
    for (this.take(BLANKS); !this.atCommandEnd() && !opensBody(); this.take(BLANKS)) {
      words.push(this.word(words.length === 0 ? verb.text : ''))
    }
    const broken = this.problems.length > problemsBefore
    const statement = { verb, words, start, end: (words.at(-1) ?? verb).end, line, column, broken }
    if (verb.text === 'repeat') this.skipBetween()
    return opensBody() ? { ...statement, body: this.body(depth + 1) } : statement
  }

  private body(depth: number): Statement[] {
    const opening = this.at++
    if (depth > LIMITS.nesting) {
      this.complain(opening, `Blocks are nested past the limit of ${LIMITS.nesting} levels.`)
      this.at = this.text.length
      return []
    }
    const problemsBefore = this.problems.length
    const statements = this.block(depth)
    if (this.next === '}') this.at++
    else if (this.problems.length === problemsBefore) {
      this.complain(opening, 'This { is never closed.', 'End the block with }.')
    }
    return statements
  }

  private word(afterVerb: string): Word {
    const start = this.at
    const kind = this.read(afterVerb)
    const text = this.text.slice(start, this.at).trimEnd()
    return { kind, text, start, end: start + text.length }
  }

  private read(afterVerb: string): Word['kind'] {
    if (this.next === '{') return this.json()
    if (afterVerb === 'assert') {
      return this.take(BARE_EXPR)?.trimEnd() === 'same-state' ? 'word' : 'expr'
    }
    if (this.next === '(') return this.parenthesised()
    this.take(PLAIN_WORD)
    return 'word'
  }

  private parenthesised(): 'expr' {
    const opening = this.at
    if (!this.balance('(', ')', () => this.take(EXPR_PIECE))) {
      this.complain(opening, 'This ( is never closed.', 'End the Expr with ) on the same line.')
    }
    return 'expr'
  }

  /** JSON may span lines. If it never closes, only its first line is given up. */
  private json(): 'json' {
    const { at, line, lineStart } = this
    const goesOn = /\s*["{}[\],]|\s*[-\d]|\s*(?:true|false|null)\b/y
    const piece = () => this.take(JSON_PIECE) ?? (this.sees(goesOn) ? this.lineEnd() : undefined)
    if (!this.balance('{', '}', piece)) {
      Object.assign(this, { at, line, lineStart })
      this.take(REST_OF_LINE)
      this.complain(at, 'This { is never closed.', 'End it with }.')
    }
    return 'json'
  }

  private balance(open: string, close: string, piece: () => string | undefined): boolean {
    let depth = 0
    for (let read = piece(); read !== undefined; read = piece()) {
      if (read === open) depth++
      else if (read === close && --depth === 0) return true
    }
    return false
  }

  private skipBetween(): void {
    for (;;) {
      const start = this.at
      if (this.next === '#') {
        this.take(REST_OF_LINE)
        this.comments.push({ start, end: this.at })
      } else if (this.next === ';') this.at++
      else if (this.take(BLANKS) === undefined && this.lineEnd() === undefined) return
    }
  }

  private lineEnd(): string | undefined {
    const end = this.take(LINE_END)
    if (end === undefined) return undefined
    this.line++
    this.lineStart = this.at
    return end
  }

  private get next(): string {
    return this.text.charAt(this.at)
  }

  private atCommandEnd(): boolean {
    return this.at >= this.text.length || '\r\n;}#'.includes(this.next)
  }

  private sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at
    return pattern.test(this.text)
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at
    const read = pattern.exec(this.text)?.[0]
    this.at += read?.length ?? 0
    return read
  }

  private complain(start: number, message: string, hint?: string): void {
    this.problems.push(problemAt({ start, end: start + 1 }, 'tour.syntax', message, hint))
  }
}
