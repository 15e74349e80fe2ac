import { expect } from 'vitest'
import { checks } from '#kits/checks'
import { kits } from '#kits/index'
import { templates } from '#templates'
import { required } from '../../base/invariant'
import type { JsonObject } from '../../base/json'
import { mapValues } from '../../base/records'
import type { Bundle } from '../bundle'
import type { Compilation, Level } from '../compilation'
import { Compiler } from '../compiler'
import type { PackFiles } from '../files'
import { Positions } from '../positions'

// For tests: packs as snippets, with each expected diagnostic marked ⟦in place⟧.

export const newCompiler = (): Compiler => new Compiler({ kits, templates, checks })

export const manifest = (more = ''): string =>
  `{"kind": "GameManifest", "id": "game.test", "template": {"id": "tpl.logic"}${more && `, ${more}`}}`

/** What most snippets may take for granted. */
const COMMON = `[
  {"kind": "Stats", "id": "stats.common", "stats": [{"id": "health", "max": 100}],
   "vars": [{"id": "score", "default": 0}, {"id": "open", "default": false}, {"id": "word", "default": ""}]},
  {"kind": "Archetype", "id": "arch.crab", "tags": ["crab"], "stats": [{"stat": "health", "base": 20}]}
]`

export const withCommon = (files: Record<string, string>): Record<string, string> => ({
  'common.json': COMMON,
  ...files,
})

export const compile = (files: PackFiles, level: Level = 'L0'): Compilation =>
  newCompiler().compile({ 'game.json': manifest(), ...files }, { level })

export function bake(files: PackFiles): Bundle {
  const { bundle, diagnostics } = compile(files)
  return required(bundle, `bundle: ${JSON.stringify(diagnostics)}`)
}

export const baked = (files: PackFiles, id: string): JsonObject | undefined =>
  bake(files).documents.find((document) => document.id === id)

const unmarked = (text: string) => text.replace(/[⟦⟧]/g, '')

/** Expects a diagnostic at each mark and nowhere else, whose `code: message hint` fits a pattern. */
export function expectMarked(
  files: Record<string, string>,
  patterns: RegExp | RegExp[],
  level: Level = 'L0',
): void {
  const { diagnostics } = compile(mapValues(files, unmarked), level)
  const marked = Object.keys(files)
    .sort()
    .flatMap((file) => {
      const text = files[file] ?? ''
      const positions = new Positions(file, unmarked(text))
      return Array.from(text.matchAll(/⟦([^⟧]*)⟧/g), ({ index, 1: inside = '' }, before) => {
        const start = index - 2 * before
        return positions.between({ start, end: start + inside.length })
      })
    })
  const found = diagnostics.map(({ file, line, column, endLine = line, endColumn = column }) => ({
    file,
    line,
    column,
    endLine,
    endColumn,
  }))
  const said = diagnostics.map(({ code, message, hint = '' }) => `${code}: ${message} ${hint}`)
  expect(said).toEqual([patterns].flat().map((pattern) => expect.stringMatching(pattern)))
  expect(found).toEqual(marked)
}

export const rule = (fields: string): string =>
  `{"kind": "RuleSet", "id": "rules.test", "rules": [{"id": "r", ${fields}}]}`

export const atStart = (actions: string): string => rule(`"on": "game.start", "do": [${actions}]`)
