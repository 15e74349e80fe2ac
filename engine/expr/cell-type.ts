import type { Environment } from './environment'
import { problemAt, type ExprProblem } from './problem'
import type { Syntax } from './syntax'
import type { ValueType } from './value'

/**
 * The type of the cell that a call reads, whose first argument names a table and whose last a
 * column. Undefined where one of those is unknown, which the check of that name reports.
 */
export function cellType(
  args: readonly Syntax[],
  { columnsOf }: Environment,
): ValueType | ExprProblem | undefined {
  const [table, column] = [args[0], args.at(-1)]
  if (!table || !column) return undefined
  if (table.is !== 'string') {
    return problemAt(table, 'expr.cell', 'The table must be written out, in single quotes.', {
      hint: "To choose between two, write lookup('table.a', …) if … else lookup('table.b', …).",
    })
  }
  const columns = columnsOf?.(table.value)
  if (!columns) return undefined
  if (column.is === 'string') return columns.get(column.value)
  const [type, other] = new Set(columns.values())
  if (type && !other) return type
  const message = `The columns of ${table.value} are not all of one type, so this one has none.`
  return problemAt(column, 'expr.cell', message, {
    hint: 'Write the column out, in single quotes.',
  })
}
