import type { Problem } from '#engine/base/diagnostic'
import { didYouMean } from '#engine/base/nearest'
import { cellField } from '#engine/kit/columns'
import { table } from '#engine/kit/documents/table'
import type { Codes } from '#engine/pack/catalogue'
import { valueComplaint } from '#engine/pack/check/values'
import { error, type Content } from '#engine/pack/kit-checks'

export const tableCodes = {
  'table.column': {
    meaning: 'A column is called `id`, or its `default` is not of its type.',
    mend: 'Rename the column, or give it a default that its cells could hold.',
  },
  'table.no_cell': {
    meaning: '`lookup` was asked in play for a row or a column that the Table does not have.',
    mend: 'Add it to the Table, or test the name first.',
  },
} satisfies Codes

export function* tableErrors(content: Content): Iterable<Problem> {
  for (const { id: owner, columns } of content.all(table)) {
    for (const { id, type, default: value } of columns) {
      const site = `${owner}#columns/${id}`
      const field = cellField(type, '')
      if (id === 'id') {
        const message = 'Every row has an "id" already, so no column may be called that.'
        yield error(`${site}/id`, 'table.column', message, 'Give it another name.')
      }
      if (value === undefined) continue
      const wrong = (message: string, hint?: string) =>
        error(`${site}/default`, 'table.column', message, hint)
      const complaint = valueComplaint(field, value, { step: 'default' })
      if (complaint) yield wrong(complaint.message, complaint.hint)
      else if (field.type === 'ref' && !content.names.has(type, String(value))) {
        const known = content.names.in(type).keys()
        yield wrong(`There is no ${type} "${value}".`, didYouMean(String(value), known))
      }
    }
  }
}
