import { field } from '#engine/kit/field'

const withRow = { scope: { rowBeside: true } } as const
const table = field.ref('Table', 'Which table.')
const where = field.expr('bool', 'Only the rows for which this holds.', {
  ...withRow,
  default: true,
})

/** What reads a Table. */
export const tableWords = {
  actions: {
    draw: {
      description:
        "Draws rows by weight, none twice, from the table's own random stream. It may run out.",
      params: {
        table,
        count: field.tunable('How many, rounded down.', { min: 0, default: 1 }),
        where,
        weight: field.tunable('How likely a row is, as in `row.weight`. At 0, it is never drawn.', {
          ...withRow,
          min: 0,
          default: 1,
        }),
        into: field.optional(
          field.name('hand', 'A hand to keep them in, for a list or `drawn`.', { many: true }),
        ),
        do: field.actions('What to do for each, as `row`, once all are drawn.', withRow),
      },
    },
    for_each_row: {
      description: 'Acts for each row of a table in turn, as `row`.',
      params: { table, where, do: field.actions('What to do for each.', withRow) },
    },
  },
  functions: {
    lookup: {
      description: "A cell of a Table, of its column's type. It fails if there is no such row.",
      args: [
        ['table', table],
        ['row', field.ref('.row', "A row's id.")],
        ['column', field.ref('.column', "A column's id.")],
      ],
      returns: 'cell',
    },
    row_at: {
      description: "The id of a table's row, counting from 0. Past either end, that end's row.",
      args: [
        ['table', table],
        ['index', field.number('Which row, rounded down.')],
      ],
      returns: 'string',
    },
    drawn: {
      description: "The id of a row in a hand, counting from 0, or '' if it has none there.",
      args: [
        ['hand', field.ref('hand', 'What a `draw` gave as `into`.')],
        ['index', field.number('Which row, rounded down.')],
      ],
      returns: 'string',
    },
  },
} as const
