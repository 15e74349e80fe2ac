import { COLUMN_TYPES } from '../columns'
import { defineDocument } from '../define-document'
import { field } from '../field'

export const table = defineDocument({
  kind: 'Table',
  prefix: 'table.',
  description: 'Rows of data under typed columns: upgrades, waves, prices.',
  fields: {
    columns: field.list(
      field.object(
        {
          id: field.name('.column', 'Its key in each row. Read in an Expr as `row.ID`.'),
          type: field.enum(COLUMN_TYPES, 'What its cells hold: a value, or a name of that kind.', {
            default: 'number',
          }),
          default: field.optional(
            field.scalar("What a cell that is left out holds. Without it, 0, false or ''."),
          ),
          description: field.string('What it is for.', { default: '' }),
        },
        'A column.',
      ),
      'The columns.',
      { key: 'id', maxItems: 256 },
    ),
    rows: field.list(field.row('A row: its `id`, and a cell for each column.'), 'The rows.', {
      key: 'id',
    }),
  },
})
