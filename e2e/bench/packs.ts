// Packs that several benchmarks are run on.
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { act, ruleSet } from '#kits/core/shorthand'

/** A new folder with a copy of `base` and these files. It lasts as long as the process. */
export function scratchPack(files: Readonly<Record<string, string>>, base?: string): string {
  const dir = mkdtempSync(join(tmpdir(), 'gamewright-bench-'))
  process.once('exit', () => rmSync(dir, { recursive: true }))
  if (base) cpSync(base, dir, { recursive: true })
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true })
    writeFileSync(join(dir, path), text)
  }
  return dir
}

/** Keeps healing Tideline's player, so that the game does not end. */
export const CHARM = ruleSet([
  {
    on: 'game.tick',
    cooldownSec: 1,
    do: [act('set_stat', { target: 'player', stat: 'health', value: 10 })],
  },
])

/** The side of an island with ten times the area of Tideline's. */
export const TENFOLD_TILES = 608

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

export function packOf(documents: number, perFile: number): Record<string, string> {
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
