import { expect, test } from 'vitest'
import { action, change, CURSOR, open } from './rig'

const TABLE = `{ "kind": "Table", "id": "table.foes",
  "columns": [{ "id": "weight" }, { "id": "arch", "type": "Archetype" }],
  "rows": [{ "id": "pup", "weight": 2, "arch": "arch.wolf" }] }`
const drawing = (weight) =>
  action(`{ "action": "draw", "table": "table.foes", "weight": "${weight}" }`)

test.each([
  [`row.${CURSOR}`, ['id', 'weight', 'arch']],
  [`lookup('table.foes', '${CURSOR}'`, ['pup']],
  [`lookup('table.foes', 'pup', '${CURSOR}')`, ['weight', 'arch']],
])('%s completes', (weight, labels) => {
  const offered = open({ 'foes.json': TABLE, 'rules.json': drawing(weight) }).labels()
  expect(offered.toSorted()).toEqual(labels.toSorted())
})

test("a row's keys complete to the columns that it lacks", () => {
  expect(open({ 'foes.json': TABLE.replace('"weight": 2', `"${CURSOR}"`) }).labels()).toEqual([
    'weight',
  ])
})

test.each(['weight', 'pup'])('renaming %s changes rows, Exprs and Edits', (name) => {
  const files = {
    'foes.json': TABLE,
    'rules.json': drawing(
      "row.weight + lookup('table.foes', 'pup', 'weight') if row.id == 'pup' else 0",
    ),
    'edit.json': change('"op": "set", "path": "rows/pup/weight", "value": 3', 'table.foes'),
  }
  const { language, path, at, after } = open({
    ...files,
    'foes.json': TABLE.replace(`"id": "${name}"`, `"id": "${CURSOR}${name}"`),
  })
  const expected = Object.entries(files).map(([file, text]) => [
    file,
    // The action has a field of its own called weight.
    text.replaceAll(name, 'other').replace('"other": "row', '"weight": "row'),
  ])
  expect(after(language.rename(path, at, 'other').changes)).toMatchObject(
    Object.fromEntries(expected),
  )
})

test('`tap` completes to the widgets of every screen', () => {
  const screen = `{ "kind": "Screen", "id": "ui.a", "widgets": [{ "id": "told", "widget": { "type": "message" } }] }`
  expect(open({ 'ui.json': screen, 'a.tour': `tap ${CURSOR}` }).labels()).toEqual(['told'])
})
