// Keystroke to diagnostics.
import type { PackFiles } from '#engine/pack/files'
import { createCompiler } from '#main/services/pack/create-compiler'
import { readPack } from '#main/services/pack/read-pack'
import { median, timed } from './measure'
import { packOf } from './packs'
import { judge } from './report'

/** Each keystroke is a compile at L1, as in the studio, and a bake if the pack has no error. */
function typing(
  [title, most]: readonly [string, number],
  files: PackFiles,
  find: RegExp,
  typed: (key: number) => string,
): void {
  const texts = createCompiler().compile(files).sourceMap.texts
  const path = Object.keys(files).find((file) => find.test(texts[file] ?? ''))
  if (path === undefined) throw new Error(`No file has ${find}.`)
  const compiler = createCompiler()
  compiler.compile(files, { level: 'L1' })
  const times = Array.from({ length: 21 }, (_, key) => {
    const edited = { ...files, [path]: texts[path]?.replace(find, typed(key)) ?? '' }
    return timed(() => compiler.compile(edited, { level: 'L1' }))
  })
  judge(`Keystroke to diagnostics: ${title}`, median(times), { most, unit: ' ms' })
}

const tideline = await readPack('samples/tideline')
typing(['Tideline, a knob', 50], tideline, /"value": [\d.]+/, (key) => `"value": ${key}`)
typing(
  ['Tideline, a misspelt name', 50],
  tideline,
  /"arch": "arch\./,
  (key) => `"arch": "arch.${key}`,
)
const [spread, single] = [packOf(5000, 4), packOf(5000, 5000)]
typing(['5,000 documents, an Expr', 200], spread, /< 100/, (key) => `< ${key}`)
typing(['5,000 documents, a misspelt name', 200], spread, /var\.score/, (key) => `var.score${key}`)
typing(
  ['5,000 documents, a new variable', 200],
  spread,
  /"vars": \[/,
  (key) => `"vars": [{"id": "v${key}", "default": 0},`,
)
typing(['5,000 documents in one file, an Expr', 200], single, /< 100/, (key) => `< ${key}`)
