import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, sep } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { CodeCache } from './code-cache'

function build() {
  const dir = mkdtempSync(join(tmpdir(), 'gamewright-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  const write = (name, text) => writeFileSync(join(dir, name), text)
  write('main.cjs', "exports.n = 1; exports.part = require('./part-AAAAAAAA.cjs')")
  write(
    'part-AAAAAAAA.cjs',
    "exports.main = require('./main.cjs'); exports.sep = require('node:path').sep",
  )
  const cache = new CodeCache(dir)
  cache.require('./main.cjs')
  cache.write()
  const kept = readdirSync(dir, { recursive: true }).filter((path) => path.endsWith('.bin'))
  return { write, kept, load: () => new CodeCache(dir).require('./main.cjs') }
}

test('chunks load once each from their bytecode, in a ring too, and reach Node', () => {
  const { kept, load } = build()
  expect(kept).toHaveLength(1)
  const main = load()
  expect(main.part.main).toBe(main)
  expect(main.part.sep).toBe(sep)
})

test('an entry that is built again at the same length runs as it now is', () => {
  const { write, load } = build()
  write('main.cjs', "exports.n = 2; exports.part = require('./part-AAAAAAAA.cjs')")
  expect(load().n).toBe(2)
})

test('bytecode that this V8 did not make is passed over', () => {
  const { write, kept, load } = build()
  write(kept[0], 'from another engine'.repeat(9))
  expect(load().part.sep).toBe(sep)
})
