import { expect, test } from 'vitest'
import { cleared, copied, pasted } from './cell-text'
import { Sheet } from './sheet'

const TEXT = `[{ "kind": "Item", "id": "item.a" }, {
\t"kind": "Table", "id": "table.a",
\t"columns": [{ "id": "cost" }, { "id": "name", "type": "string" }, { "id": "rare", "type": "bool" }],
\t"rows": [
\t\t{ "id": "axe", "cost":  2 /* was 1 */, "name": "Axe" }, // cheap
\t\t{ "id": "bow" }
\t]
}]`.replaceAll('\n', '\r\n')

const read = (text = TEXT) => Sheet.read(text, 'table.a')
const at = (top, left, bottom = top, right = left) => ({ top, left, bottom, right })

test('a cell changes nothing but its value', () => {
  expect(pasted(read(), at(0, 1), '7')).toBe(TEXT.replace('2 /*', '7 /*'))
})

test("a spreadsheet's rows fill cells and add rows, in the file's own layout", () => {
  const text = pasted(read(), at(1, 0), 'bow\t3\t"Long ""yew"""\tTRUE\r\ncap\t\t12\t\r\n\t.5\r\n')
  const rows = [
    '{ "id": "bow", "cost": 3, "name": "Long \\"yew\\"", "rare": true }',
    '{ "id": "cap", "name": "12" }',
    '{ "id": "row_4", "cost": 0.5 }',
  ]
  expect(text).toBe(TEXT.replace('{ "id": "bow" }', rows.join(',\r\n\t\t')))
})

test('a first line of column names says where cells go', () => {
  expect(read(pasted(read(), at(1, 3), 'name\tcost\nBow\t4')).rows[1]).toEqual({
    id: 'bow',
    name: 'Bow',
    cost: 4,
  })
})

test('one cell fills a block, and clearing spares the ids', () => {
  const filled = read(pasted(read(), at(0, 1, 1, 1), '9\n'))
  expect(filled.rows.map(({ cost }) => cost)).toEqual([9, 9])
  expect(read(cleared(filled, at(0, 0, 1, 3))).rows).toEqual([{ id: 'axe' }, { id: 'bow' }])
})

test.each([
  ['1\n2,5', 'Its row 2 has "2,5" under cost. Write a decimal point'],
  ['1\ta\tmaybe', 'Type true or false.'],
  ['1\ta\ttrue\t4', 'It is 4 columns wide, and there is room for 3.'],
])('%j is refused whole', (clipboard, why) => {
  expect(() => pasted(read(), at(0, 1), clipboard)).toThrow(why)
})

test('what is copied pastes back as it was', () => {
  const sheet = read(TEXT.replace('"Axe"', '"A\\t\\"x\\"\\ne"'))
  expect(pasted(sheet, at(0, 0), copied(sheet, at(0, 0, 1, 3)))).toBe(sheet.text)
})

test('a column goes with its cells, and rows go by themselves', () => {
  const narrower = read(read().withoutColumn(2))
  expect([narrower.columns.length, narrower.rows[0]]).toEqual([3, { id: 'axe', cost: 2 }])
  expect(read(read().withoutRows(0, 2)).rows).toEqual([])
})

test('a table with no lists yet gets them', () => {
  const wider = read(read('{ "kind": "Table", "id": "table.a" }').withNewColumn())
  expect(read(pasted(wider, at(0, 0), 'a\t1\nb\t2')).rows).toEqual([
    { id: 'a', column_1: 1 },
    { id: 'b', column_1: 2 },
  ])
})

test.each(['{ "id": "table.a", "rows": [1] }', '{ "id": "table.a", ', '[]'])(
  '%s has no grid',
  (text) => {
    expect(read(text)).toBeUndefined()
  },
)
