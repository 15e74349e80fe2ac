// Keystroke to diagnostics, and `gamewright check` as a whole process.
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { PackFiles } from '#engine/pack/files'
import { createCompiler } from '#main/services/pack/create-compiler'
import { readPack } from '#main/services/pack/read-pack'

const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN

function timed(work: () => void): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

/** Four documents that use each other, the game's stat and a variable. */
const creature = (n: number) => [
  { kind: 'Item', id: `item.drop${n}`, name: `Drop ${n}`, bulk: 2 },
  {
    kind: 'Archetype',
    id: `arch.beast${n}`,
    extends: 'arch.base',
    tags: [`beast${n}`],
    components: [{ component: 'brain_fsm', machine: `sm.beast${n}` }],
  },
  {
    kind: 'StateMachine',
    id: `sm.beast${n}`,
    initial: 'rest',
    states: [
      { id: 'rest' },
      { id: 'roam', onEnter: [{ action: 'add_stat', stat: 'health', value: -1 }] },
    ],
    transitions: [
      { from: 'rest', to: 'roam', when: `self.health > ${n} and var.score < 100` },
      { from: 'roam', to: 'rest', afterSec: 2 },
    ],
  },
  {
    kind: 'RuleSet',
    id: `rules.beast${n}`,
    rules: [
      {
        id: 'drop',
        on: 'entity.despawned',
        for: `beast${n}`,
        do: [{ action: 'give', target: 'player', item: `item.drop${n}` }],
      },
    ],
  },
]

function packOf(documents: number, perFile: number): Record<string, string> {
  const all = Array.from({ length: documents / 4 }, (_, n) => creature(n)).flat()
  const files: Record<string, unknown> = {
    'game.json': [
      { kind: 'GameManifest', id: 'game.large', template: { id: 'tpl.logic' } },
      {
        kind: 'Stats',
        id: 'stats.all',
        stats: [{ id: 'health' }],
        vars: [{ id: 'score', default: 0 }],
      },
      { kind: 'Archetype', id: 'arch.base', stats: [{ stat: 'health', base: 10 }] },
    ],
  }
  for (let at = 0; at < all.length; at += perFile)
    files[`beasts/${at}.json`] = all.slice(at, at + perFile)
  return Object.fromEntries(
    Object.entries(files).map(([path, value]) => [path, JSON.stringify(value, null, 2)]),
  )
}

/** Each keystroke is a compile at L1, as in the studio, and a bake if the pack has no error. */
function typing(
  title: string,
  files: PackFiles,
  find: RegExp,
  typed: (key: number) => string,
): void {
  const texts = createCompiler().compile(files).sourceMap.texts
  const path = Object.keys(files).find((file) => find.test(texts[file] ?? ''))
  if (path === undefined) throw new Error(`No file has ${find}.`)
  const compiler = createCompiler()
  compiler.compile(files, { level: 'L1' })
  const times = Array.from({ length: 41 }, (_, key) => {
    const edited = { ...files, [path]: texts[path]?.replace(find, typed(key)) ?? '' }
    return timed(() => compiler.compile(edited, { level: 'L1' }))
  })
  console.log(
    `  ${title}: ${median(times).toFixed(0)} ms (slowest ${Math.max(...times).toFixed(0)})`,
  )
}

const tideline = await readPack('samples/tideline')
console.log('Keystroke to diagnostics, median of 41')
typing('Tideline, a knob', tideline, /"value": [\d.]+/, (key) => `"value": ${key}`)
typing('Tideline, a misspelt name', tideline, /"arch": "arch\./, (key) => `"arch": "arch.${key}`)
for (const [layout, perFile] of [
  ['1,250 files', 4],
  ['one file', 5000],
] as const) {
  const large = packOf(5000, perFile)
  typing(`5,000 documents in ${layout}, an Expr`, large, /< 100/, (key) => `< ${key}`)
  typing(
    `5,000 documents in ${layout}, a misspelt name`,
    large,
    /var\.score/,
    (key) => `var.score${key}`,
  )
}
typing(
  '5,000 documents, a new variable',
  packOf(5000, 4),
  /"vars": \[/,
  (key) => `"vars": [{"id": "v${key}", "default": 0},`,
)

const processMs = (...args: string[]) =>
  median(
    Array.from({ length: 7 }, () =>
      timed(() => {
        const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' })
        if (status !== 0) throw new Error(stderr)
      }),
    ),
  )

function checkMs(documents: number): number {
  const dir = mkdtempSync(join(tmpdir(), 'gamewright-bench-'))
  for (const [path, text] of Object.entries(packOf(documents, 4))) {
    mkdirSync(dirname(join(dir, path)), { recursive: true })
    writeFileSync(join(dir, path), text)
  }
  const ms = processMs('out/main/cli.cjs', 'check', dir)
  rmSync(dir, { recursive: true })
  return ms
}

console.log('gamewright check, whole process, median of 7')
const bare = processMs('-e', '0')
const check = processMs('out/main/cli.cjs', 'check', 'samples/tideline')
console.log(
  `  Tideline: ${check.toFixed(0)} ms, ${(check / bare).toFixed(1)}× a bare node (${bare.toFixed(0)} ms)`,
)
const [small, large] = [checkMs(2000), checkMs(20_000)]
console.log(
  `  2,000 documents: ${small.toFixed(0)} ms; 20,000: ${large.toFixed(0)} ms, ${(large / small).toFixed(1)}×`,
)
