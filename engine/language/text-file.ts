import type { Span } from '../expr/problem'
import { field } from '../kit/field'
import { roleOf } from '../pack/files'
import { positionsIn } from '../pack/source-map'
import { parseTour } from '../run/tour/parse'
import { allStatements, type Statement, type Word } from '../run/tour/syntax'
import { lazyList } from './document-list'
import { exprsOf, verbatim, wholeSpan, type EmbeddedExpr } from './embedded'
import type { Game } from './game'
import { holdsCursor, parseJsonTree, touches } from './json-tree'
import type { FileRange, Match, Position, Range } from './queries'
import { COMMAND, DOCUMENT, SEQUENCES_FILE } from './shapes'
import { rootSpot, spotAt, spotsIn, spotsUnder, type Spot } from './spots'
import { argumentIn, slotOfWord, tourEnvironment } from './tour-words'

const DOCUMENTS = field.list(DOCUMENT, 'Documents.')
const MOST_AROUND_MATCH = 60

/** One file of a pack, read for what each part of it means. */
export class TextFile {
  readonly isTour: boolean
  /** A file of JSON has one, and a tour one for each `do` and `send`. */
  readonly roots: Spot[] = []
  readonly comments: Span[] = []
  /** A tour's commands, those in blocks included. */
  readonly statements: readonly Statement[] = []
  private readonly bareExprs: EmbeddedExpr[] = []

  constructor(
    readonly path: string,
    readonly text: string,
    readonly game: Game,
  ) {
    const role = roleOf(path.slice(path.lastIndexOf('/') + 1))
    this.isTour = role === 'tour'
    if (this.isTour) {
      const { statements, comments } = parseTour(text)
      this.statements = allStatements(statements)
      this.comments = [...comments]
      for (const statement of this.statements) {
        statement.words.forEach((word, index) => this.readWord(statement, word, index))
      }
      return
    }
    const { root, comments } = lazyList(text) ?? parseJsonTree(text, { start: 0, end: text.length })
    const documents = root?.type === 'array' ? DOCUMENTS : DOCUMENT
    this.roots.push(rootSpot(role === 'sequences' ? SEQUENCES_FILE : documents, root, game))
    this.comments = [...comments]
  }

  /** In the order written. Given a span, only those that reach into it. */
  *spots(within?: Span): Generator<Spot> {
    for (const root of this.roots) yield* spotsUnder(root, this.game, within)
  }

  documents(): Spot[] {
    const spots = this.roots.flatMap((root) =>
      root.place.field === DOCUMENTS ? spotsIn(root, this.game) : root,
    )
    return spots.filter(({ place }) => place.field === DOCUMENT)
  }

  spotAt(offset: number): Spot | undefined {
    const root = this.roots.find(({ node }) => !node || holdsCursor(node, offset))
    return root && spotAt(root, offset, this.game)
  }

  exprs(within?: Span): EmbeddedExpr[] {
    const inJson = [...this.spots(within)].flatMap((spot) => exprsOf(spot, this.text, this.game))
    return [...this.bareExprs, ...inJson]
  }

  exprAt(offset: number): EmbeddedExpr | undefined {
    const spot = this.spotAt(offset)
    const near = spot ? exprsOf(spot, this.text, this.game) : this.bareExprs
    return near.find((expr) => touches(wholeSpan(expr), offset))
  }

  /** The command that a cursor is in, or that it would go on with. */
  statementAt(offset: number): Statement | undefined {
    const last = this.statements.findLast(({ start }) => start <= offset)
    return last && /^[ \t]*$/.test(this.text.slice(last.end, offset)) ? last : undefined
  }

  isInComment(offset: number): boolean {
    return this.comments.some(
      ({ start, end }) => start < offset && offset < end + (this.text[start + 1] === '*' ? 0 : 1),
    )
  }

  offsetAt({ line, column }: Position): number {
    const ends = /\r\n?|\n/g
    for (let passed = 1; passed < line; passed++) if (!ends.test(this.text)) return this.text.length
    return Math.min(ends.lastIndex + column - 1, this.text.length)
  }

  spanOf(range: Range): Span {
    const end = this.offsetAt({ line: range.endLine, column: range.endColumn })
    return { start: this.offsetAt(range), end }
  }

  rangeOf(span: Span): Range {
    const found = positionsIn(this.game.sourceMap.texts, this.path).between(span)
    const { line, column, endLine = line, endColumn = column } = found
    return { line, column, endLine, endColumn }
  }

  locate(span: Span): FileRange {
    return { file: this.path, ...this.rangeOf(span) }
  }

  matchOf({ start, end }: Span): Match {
    const before = this.text.slice(Math.max(0, start - MOST_AROUND_MATCH), start)
    return {
      ...this.locate({ start, end }),
      before: before.replace(/^[^]*[\r\n]/, '').trimStart(),
      text: this.text.slice(start, end),
      after: this.text.slice(end, end + MOST_AROUND_MATCH).replace(/[\r\n][^]*/, ''),
    }
  }

  private readWord(statement: Statement, word: Word, index: number): void {
    const { names } = this.game
    const argument = argumentIn(slotOfWord(statement, index, names.vocabulary))
    if (word.kind === 'json' && (argument?.type === 'pick' || argument?.type === 'command')) {
      const { root } = parseJsonTree(this.text, word)
      this.roots.push(rootSpot(argument.type === 'pick' ? argument : COMMAND, root, this.game))
    } else if (word.kind === 'expr') {
      // An Expr that is still being typed takes in the blanks after it, where the cursor may be.
      const isOpen = statement.broken || !word.text.startsWith('(')
      const blanks = isOpen ? /^[ \t]*/.exec(this.text.slice(word.end))?.[0] : undefined
      const result = argument?.type === 'expr' ? argument.result : 'bool'
      this.bareExprs.push({
        ...verbatim(word.text + (blanks ?? ''), word.start),
        environment: tourEnvironment(this.game),
        expected: typeof result === 'string' ? result : undefined,
        site: '#',
      })
    }
  }
}
