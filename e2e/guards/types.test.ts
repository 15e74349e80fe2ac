import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'

const engine = (file) => JSON.stringify(path.resolve('engine', file))

const kitWith = (handlers) => `
  import { defineKit } from ${engine('kit/define-kit')}
  import { field } from ${engine('kit/field')}
  import { implement } from ${engine('sim/kit-sim')}
  const kit = defineKit({
    id: 'kit.bell', name: 'Bell', version: '1.0.0', description: '',
    state: { rung: field.integer('') },
    systems: { ring: { description: '', phase: 'act' } },
  })
  export default implement(kit, ({ state, provide }) => provide({ ${handlers} }))`

const CASES = {
  whole: kitWith('systems: { ring: () => state.rung.value++ }'),
  'missing-handler': kitWith('systems: {}'),
  'undeclared-handler': kitWith('systems: { ring() {}, toll() {} }'),
  'undeclared-state': kitWith('systems: { ring: () => state.tolled.value++ }'),
  dom: 'export const page = document.body',
  node: 'export const home = process.env.HOME',
  timer: 'export const later = setTimeout',
}

const root = mkdtempSync(path.join(tmpdir(), 'guards '))
let complaints

beforeAll(() => {
  for (const [name, source] of Object.entries(CASES))
    writeFileSync(path.join(root, `${name}.ts`), source)
  const config = { extends: path.resolve('tsconfig.sim.json'), include: ['*.ts'], exclude: [] }
  writeFileSync(path.join(root, 'tsconfig.json'), JSON.stringify(config))
  const tsc = path.resolve('node_modules/typescript/bin/tsc')
  complaints = spawnSync(process.execPath, [tsc, '--pretty', 'false'], {
    cwd: root,
    encoding: 'utf8',
  }).stdout
})

afterAll(() => rmSync(root, { recursive: true }))

test.each(Object.keys(CASES))('under the types of the simulation: %s', (name) => {
  const isRejected = complaints.split('\n').some((line) => line.startsWith(`${name}.ts(`))
  expect(isRejected, complaints).toBe(name !== 'whole')
})
