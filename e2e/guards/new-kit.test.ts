import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { createLanguage } from '#engine/language/index'
import { Compiler } from '#engine/pack/compiler'
import { loadGame } from '#engine/sim/game'
import { NO_INPUT } from '#engine/sim/input-frame'
import { Sim } from '#engine/sim/sim'
import { checks } from '#kits/checks'
import { kits } from '#kits/index'
import { firstDrift } from '#kits/rig'
import { kitSims } from '#kits/sims'
import { templates } from '#templates'

// The kit of the manual, as it is printed there, handed to an engine that has never heard of it.

const page = readFileSync('docs/writing-a-kit.md', 'utf8')
const fences = (kind) =>
  Array.from(
    page.matchAll(new RegExp(`^\`\`\`${kind}\\r?\\n([^]*?)^\`\`\``, 'gm')),
    ([, text]) => text,
  )

const SOURCES = ['kit.ts', 'sim/index.ts', 'checks.ts']
const [DOCUMENTS] = fences('json fragment')
const MANIFEST = JSON.stringify({
  kind: 'GameManifest',
  id: 'game.keg',
  template: { id: 'tpl.logic' },
  kits: ['kit.fuse'],
})

let folder, compile, libraries

beforeAll(async () => {
  // It is inside the package so that `#engine` resolves.
  mkdirSync('.gamewright', { recursive: true })
  folder = path.resolve(mkdtempSync('.gamewright/kit-'))
  mkdirSync(path.join(folder, 'sim'))
  const files = SOURCES.map((file) => path.join(folder, file))
  for (const [index, text] of fences('ts').entries()) writeFileSync(files[index], text)
  const [kit, sim, own] = await Promise.all(files.map(async (file) => (await import(file)).default))
  libraries = { kits: [...kits, kit], sims: [...kitSims, sim] }
  const compiler = new Compiler({ kits: libraries.kits, templates, checks: [...checks, own] })
  compile = (text, options) =>
    compiler.compile({ 'game.json': MANIFEST, 'keg.json': text }, options)
})

afterAll(() => rmSync(folder, { recursive: true }))

test('it has the types of the simulation', () => {
  const config = {
    extends: path.resolve('tsconfig.sim.json'),
    include: [...SOURCES, '../../engine/*.d.ts'],
    exclude: [],
  }
  writeFileSync(path.join(folder, 'tsconfig.json'), JSON.stringify(config))
  const tsc = path.resolve('node_modules/typescript/bin/tsc')
  const { status, stdout } = spawnSync(process.execPath, [tsc], { cwd: folder, encoding: 'utf8' })
  expect([status, stdout]).toEqual([0, ''])
})

test('its game is lost after two seconds, and saves at any tick', () => {
  const { bundle, diagnostics } = compile(DOCUMENTS)
  expect(diagnostics).toEqual([])
  const sim = new Sim(loadGame(bundle, libraries), 1)
  sim.boot()
  expect(firstDrift(sim, Array(150).fill(NO_INPUT))).toBeUndefined()
  expect([sim.outcome, sim.tick]).toEqual(['lose', 120])
})

test('a reference to its kind is checked and completed', () => {
  const text = DOCUMENTS.replace('"cord": "cord.short"', '"cord":\n"cord.shot"')
  const compilation = compile(text)
  expect(compilation.diagnostics).toMatchObject([{ hint: 'Did you mean "cord.short"?' }])
  const [{ line }] = compilation.diagnostics
  const offered = createLanguage(compilation).completions('keg.json', { line, column: 2 })
  expect(offered.map(({ label }) => label)).toEqual(['cord.short'])
})

test('its own check is run', () => {
  const { diagnostics } = compile(DOCUMENTS.replace('light_fuse', 'despawn'), { level: 'L1' })
  expect(diagnostics.map(({ code }) => code)).toEqual(['fuse.never_lit'])
})
