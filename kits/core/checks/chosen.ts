import { parseExpr } from '#engine/expr/parse'
import { resultsOf } from '#engine/expr/results'
import type { Syntax } from '#engine/expr/syntax'
import { table } from '#engine/kit/documents/table'
import { isExprForId } from '#engine/kit/or-expr'
import type { Content } from '#engine/pack/kit-checks'

/** The kinds of document in which a plain string is data that an Expr can read. */
const DATA = ['Table', 'Stats']

/** The column that `row.COLUMN` or `lookup(…, 'COLUMN')` reads. */
function columnRead(node: Syntax): string | undefined {
  if (node.is === 'get' && node.root.text === 'row') return node.members[0]?.text
  const last = node.is === 'call' && node.name.text === 'lookup' ? node.args.at(-1) : undefined
  return last?.is === 'string' ? last.value : undefined
}

/** Works out which names a field may come to. It may give too many, and never gives too few. */
export class Choices {
  private written: Set<string> | undefined

  constructor(private readonly content: Content) {}

  of(text: string, space: string): string[] {
    if (!isExprForId(text)) return [text]
    const parsed = parseExpr(text)
    const results = 'syntax' in parsed ? resultsOf(parsed.syntax) : []
    const all = new Set(results.flatMap((result) => this.stringsOf(result)))
    return [...all].filter((name) => this.content.names.has(space, name))
  }

  private stringsOf(node: Syntax): string[] {
    if (node.is === 'string') return [node.value]
    const column = columnRead(node)
    if (column === undefined || column === 'id') return [...this.everyString()]
    return this.content.all(table).flatMap(({ columns, rows }) => {
      const usual = columns.find(({ id }) => id === column)?.default
      return rows.map((row) => row[column] ?? usual).filter((cell) => typeof cell === 'string')
    })
  }

  /** Strings cannot be joined, so any that play passes on is written out somewhere. */
  private everyString(): Set<string> {
    if (this.written) return this.written
    const { names } = this.content
    const strings = [...names.vocabulary.documents.keys(), 'sequence'].flatMap((kind) => {
      const text = JSON.stringify(Array.from(names.in(kind).values(), ({ holder }) => holder))
      return text.match(DATA.includes(kind) ? /(?<=")[\w.-]+(?=")/g : /(?<=')[\w.-]+(?=')/g) ?? []
    })
    return (this.written = new Set(strings))
  }
}
