import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'

const SIM = "export { Sim } from '#engine/sim/sim'"

/** A folder, some source, and words of the complaint. */
const REJECTED = [
  ['engine/sim', 'export const roll = Math.random()', 'named stream'],
  ['kits/any/sim', 'export const lift = Math.sin(1)', 'engine/base/maths'],
  ['engine/run', 'export const now = Date.now()', 'the tick'],
  ['engine/pack', 'export const sorter = new Intl.Collator()', 'between machines'],
  ['engine/sim', "export const order = 'a'.localeCompare('b')", 'engine/base/order'],
  ['engine/sim', "export { kits } from '#kits/index'", 'imports no kit'],
  ['engine/sim', "export { kits } from '../../kits/index'", 'imports no kit'],
  ['engine/present', SIM, 'Views never write'],
  ['kits/any/view', SIM, 'Views never write'],
  ['src-main/cli', SIM, 'is a Run'],
  ['src-renderer', SIM, 'is a Run'],
  ['src-renderer', "export { Compiler } from '#engine/pack/compiler'", 'never waits'],
  ['src-main/services', "export { app } from 'electron'", 'may load Electron'],
  ['engine/expr', 'export const run = (text: string) => eval(text)', 'no-eval'],
  ['engine/expr', 'export const run = (text: string) => new Function(text)', 'no-new-func'],
  [
    'engine/present',
    'export const show = (text) => (document.body.innerHTML = text)',
    'textContent',
  ],
]

const ALLOWED = [
  ['engine/present', 'export const lift = Math.sin(1)'],
  ['src-renderer', "export type { Sim } from '#engine/sim/sim'"],
  ['src-main/desktop', "export { app } from 'electron'"],
]

const root = mkdtempSync(path.join(tmpdir(), 'guards '))
const cases = [...REJECTED, ...ALLOWED]
const fileOf = (source, folder) =>
  `${folder}/case-${cases.findIndex(([at, text]) => at === folder && text === source)}.ts`
let complaints

beforeAll(() => {
  copyFileSync('.oxlintrc.json', path.join(root, '.oxlintrc.json'))
  for (const [folder, source] of cases) {
    mkdirSync(path.join(root, folder), { recursive: true })
    writeFileSync(path.join(root, fileOf(source, folder)), source)
  }
  const oxlint = path.resolve('node_modules/oxlint/bin/oxlint')
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format', 'json'], {
    cwd: root,
    encoding: 'utf8',
  })
  complaints = JSON.parse(stdout).diagnostics
})

afterAll(() => rmSync(root, { recursive: true }))

const complaintsOf = (folder, source) =>
  complaints.filter(({ filename }) => filename === fileOf(source, folder))

test.each(REJECTED)('in %s the linter rejects: %s', (folder, source, words) => {
  expect(JSON.stringify(complaintsOf(folder, source))).toContain(words)
})

test.each(ALLOWED)('in %s the linter allows: %s', (folder, source) => {
  expect(complaintsOf(folder, source)).toEqual([])
})
