import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { expect, test } from './harness'
import { Editor } from './pages/editor'
import { Studio } from './pages/studio'

const RULES = `{
  "kind": "RuleSet",
  "id": "rules.hunt",
  "rules": [
    { "id": "begin", "on": "game.start", "do": [{ "action": "spawn", "arch": "arch.wolf" }] },
    {
      "id": "tally",
      "on": "game.tick",
      "for": "foe",
      "where": "self.health > 0 and true",
      "do": [{ "action": "add_var", "var": "score", "value": 1 }]
    }
  ]
}
`

const PACK = {
  'game.json': `{
  "kind": "GameManifest",
  "id": "game.hunt",
  "template": { "id": "tpl.logic" },
  "packs": ["../beasts"]
}
`,
  'rules.json': RULES,
  // As Notepad saves it.
  'stats.json': `\uFEFF{\r
  "kind": "Stats", "id": "stats.hunt", // ünïcode\r
  "vars": [{ "id": "score", "description": "![Ticks](x.png) <b>survived</b>.", "default": 40 }]\r
}\r
`,
  'style.json': `{ "kind": "Style", "id": "style.hunt", "profile": "lit_ortho3d",
"palette": [{"slot":"moss","color":"#3a7f40"}] }
`,
  'hunt.tour': 'wait 0.5\nuntil (var.score > 100) 2 # the score\nassert var.score > 0\n',
  '../beasts/pack.json': '{ "kind": "PackManifest", "id": "pack.beasts" }',
  '../beasts/wolf.json': `[
  { "kind": "Stats", "id": "stats.beasts", "stats": [{ "id": "health", "default": 3 }] },
  { "kind": "Archetype", "id": "arch.wolf", "tags": ["foe"] }
]
`,
}

async function openPack(folder, launch, changes = {}) {
  const dir = join(folder, 'hunt')
  for (const [path, text] of Object.entries({ ...PACK, ...changes })) {
    await mkdir(dirname(join(dir, path)), { recursive: true })
    await writeFile(join(dir, path), text)
  }
  const app = await launch(dir)
  const studio = await new Studio(app).ready()
  const { page } = app
  async function edit(path) {
    await studio.open(path)
    const editor = new Editor(page, path)
    await expect(editor.lines).toBeVisible()
    return editor
  }
  const read = (path) => readFile(join(dir, path), 'utf8')
  return { app, studio, page, keyboard: page.keyboard, edit, read }
}

const NO_STYLE = { 'style.json': '[]' }

test('an author writes an action and an Expr by completion, and mends mistakes by quick fix', async ({
  folder,
  launch,
}) => {
  const { app, studio, page, keyboard, edit, read } = await openPack(folder, launch, NO_STYLE)
  const editor = await edit('rules.json')

  await editor.goAfter('"value": 1 }')
  await keyboard.type(', show_m')
  await editor.accept('show_message')
  await keyboard.type('Now {cla')
  await editor.accept('clamp')
  await keyboard.type('var.')
  await editor.accept('score')
  await keyboard.type(', ')
  await expect(editor.signature.locator('.parameter.active')).toHaveText('lo: number')
  await keyboard.type('0, 9')

  await editor.replace('and true', '&& true')
  await expect(editor.errors).toHaveCount(1)
  await editor.hoverAfter('0 &')
  await expect(editor.hover).toContainText('Write "and".')
  await editor.fix('Change to and')
  await expect(editor.errors).toHaveCount(0)

  await editor.replace('arch.wolf', 'arch.badger')
  await expect(editor.errors).toHaveCount(1)
  await editor.fix('Create the Archetype arch.badger')
  await expect(new Editor(page, 'badger.json').lines).toContainText('"id": "arch.badger"')
  await studio.showTab('rules.json')
  await expect(editor.errors).toHaveCount(0)
  await app.menu('File', 'Save')
  await expect
    .poll(() => read('rules.json'))
    .toContain('{ "action": "show_message", "text": "Now {clamp(var.score, 0, 9)}" }]')
})

test('an author looks a name up, finds its uses, and renames it everywhere as one undo', async ({
  folder,
  launch,
}) => {
  const { app, studio, page, keyboard, edit, read } = await openPack(folder, launch, NO_STYLE)
  const editor = await edit('rules.json')
  await studio.preview.step(2)

  await editor.hoverAfter('"var": "sco')
  await expect(editor.hover).toContainText('![Ticks](x.png) <b>survived</b>.')
  await expect(editor.hover).toContainText('At tick 2: 42')
  await editor.hoverAfter('self.heal')
  await expect(editor.hover).toContainText('3 for wolf.0')

  await keyboard.press('F12')
  await expect(new Editor(page, '../beasts/wolf.json').lines).toContainText('stats.beasts')
  await expect(page.getByText('Ln 2, Col 63')).toBeVisible()

  await studio.showTab('rules.json')
  await editor.goAfter('"var": "sco')
  await keyboard.press('Shift+F12')
  await expect(page.getByText('4 references to score in 3 files')).toBeVisible()

  await editor.focus()
  await keyboard.press('F2')
  const dialog = studio.dialog('Rename score')
  await dialog.getByRole('textbox').fill('high score')
  await keyboard.press('Enter')
  await expect(dialog).toContainText('only ASCII letters')
  await dialog.getByRole('textbox').fill('points')
  await keyboard.press('Enter')
  await expect(editor.lines).toContainText('points')
  await app.menu('File', 'Save All')
  await expect.poll(() => read('stats.json')).toBe(PACK['stats.json'].replace('score', 'points'))
  await expect.poll(() => read('hunt.tour')).toBe(PACK['hunt.tour'].replaceAll('.score', '.points'))

  await app.menu('Edit', 'Undo')
  await app.menu('File', 'Save All')
  for (const path of ['rules.json', 'stats.json', 'hunt.tour']) {
    await expect.poll(() => read(path)).toBe(PACK[path])
  }
})

test('text is coloured in both themes, searched, outlined and formatted', async ({
  folder,
  launch,
}) => {
  const { app, studio, page, keyboard, edit } = await openPack(folder, launch)
  const rules = await edit('rules.json')
  await studio.command('Dark')
  await expect(rules.token('self')).toHaveCSS('color', 'rgb(238, 143, 181)')
  await studio.command('Light')
  await expect(rules.token('self')).toHaveCSS('color', 'rgb(194, 65, 122)')

  await studio.showPanel('Outline')
  await page.getByRole('tree', { name: 'Outline' }).getByRole('treeitem', { name: 'tally' }).click()
  await expect(page.getByText('Ln 6, Col 5')).toBeVisible()

  await keyboard.press('ControlOrMeta+Shift+F')
  await page.getByRole('textbox', { name: 'Search the pack' }).fill('MOSS')
  await page.getByRole('listbox', { name: 'Results' }).getByRole('option', { name: 'moss' }).click()
  const style = new Editor(page, 'style.json')
  await expect(style.swatches).toHaveCSS('background-color', 'rgb(58, 127, 64)')
  await app.menu('Edit', 'Format File')
  await expect(style.lines).toContainText('"slot": "moss"')
})

test('a tour completes, shows the line under way, and undoes a word at a time', async ({
  folder,
  launch,
}) => {
  const { studio, keyboard, edit } = await openPack(folder, launch, NO_STYLE)
  await studio.timeline.runTour('hunt.tour')
  const tour = await edit('hunt.tour')
  await tour.lineNumber(2).click()
  await expect(tour.lineNumber(2)).toHaveClass(/number-under-way/)

  await keyboard.press('ControlOrMeta+End')
  await keyboard.type('awa')
  await tour.accept('await')
  await keyboard.type('eve')
  await tour.accept('event:')
  await keyboard.type('game.ti')
  await tour.accept('game.tick')
  await keyboard.type(' 10 # soon after')
  await expect(tour.lines).toContainText('await event:game.tick 10 # soon after')
  await keyboard.press('ControlOrMeta+Z')
  await expect(tour.lines).toHaveText(/#\ssoon$/)
})

test('a model goes with its tab, and all go with their pack', async ({ folder, launch }) => {
  const { app, studio, page, keyboard, edit } = await openPack(folder, launch, NO_STYLE)
  await page.addInitScript(() => (globalThis.MonacoEnvironment = { globalAPI: true }))
  await page.reload()
  await studio.ready()
  const models = () =>
    page.evaluate(() =>
      monaco.editor
        .getModels()
        .map(({ uri }) => uri.path)
        .sort(),
    )

  const editor = await edit('rules.json')
  await editor.goAfter('arch.wo')
  await keyboard.press('F12')
  await expect.poll(models).toEqual(['/../beasts/wolf.json', '/game.json', '/rules.json'])
  await studio.tab('rules.json').click({ button: 'middle' })
  await expect.poll(models).toEqual(['/../beasts/wolf.json', '/game.json'])
  await app.menu('File', 'Close Pack')
  await expect.poll(models).toEqual([])
})
