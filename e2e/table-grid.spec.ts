import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from './harness'
import { Grid } from './pages/grid'
import { Studio } from './pages/studio'

const TABLE = `// Prices.
{
  "kind": "Table", "id": "table.wares",
  "columns": [{ "id": "cost" }, { "id": "rare", "type": "bool" }, { "id": "item", "type": "Item" }],
  "rows": [
    { "id": "axe", "cost": 2 }, // cheap
    { "id": "bow", "cost": 5 }
  ]
}
`
const RULES = `{ "kind": "RuleSet", "id": "rules.shop", "rules": [{ "id": "tell", "on": "game.start",
  "do": [{ "action": "show_message", "text": "{lookup('table.wares', 'axe', 'cost')}" }] }] }`

test('a Table is edited as a grid, by keys and by pasting', async ({ launch, newPack }) => {
  const pack = await newPack('tpl.logic')
  await writeFile(join(pack, 'wares.json'), TABLE)
  await writeFile(join(pack, 'shop.json'), RULES)
  const studio = await new Studio(await launch(pack)).ready()
  const { keyboard } = studio.page
  const grid = await new Grid(studio).open('table.wares')
  const holds = (file: string, text: string) =>
    expect.poll(() => readFile(join(pack, file), 'utf8')).toBe(text)
  const saved = async (file: string, text: string) => {
    await studio.app.menu('File', 'Save All')
    await holds(file, text)
  }
  const typed = TABLE.replace('"cost": 2', '"cost": 3.5, "rare": true')

  await test.step('typing changes a cell, and nothing else', async () => {
    await grid.cell('axe id').click()
    await keyboard.press('ArrowRight')
    await grid.enter('3,5')
    await expect(grid.element.getByRole('alert')).toContainText('decimal point')
    await keyboard.press('Escape')
    await grid.enter('3.5', 'Tab')
    await keyboard.press('Space')
    await saved('wares.json', typed)
  })

  await test.step('a paste adds rows, shows what is wrong in them, and is one undo', async () => {
    await grid.cell('bow id').click()
    await grid.paste('bow\t6\tFALSE\r\ncap\t1\t\titem.hat\r\n')
    await expect(grid.cell('bow cost')).toHaveText('6')
    await expect(grid.cell('cap item')).toHaveAttribute('title', /There is no Item "item.hat"/)
    await keyboard.press('ControlOrMeta+Z')
    await expect(grid.cell('cap id')).toBeHidden()
    await expect(grid.cell('bow cost')).toHaveText('5')
  })

  await test.step('a column is renamed in every row and every Expr', async () => {
    await grid.cell('Column cost').click()
    await grid.enter('price')
    await expect(grid.cell('axe price')).toHaveText('3.5')
    await saved('wares.json', typed.replaceAll('cost', 'price'))
    await holds('shop.json', RULES.replace('cost', 'price'))
  })
})
